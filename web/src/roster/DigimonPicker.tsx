import { Pencil, Undo2 } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { Pick } from "../engine/types";
import { useShell } from "../shell/shell";
import { useAnswer } from "../shell/use-answer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { Name } from "../ui/Name";
import { Refusal } from "../ui/Warning";
import { type Choice, choiceOf, choicesFor, guestChoice, memberOf } from "./choices";
import { LazyPortrait, Portrait } from "./Portrait";
import { isPlan, labelOf } from "./picks";
import { StatsBar, StatsInWords, useStatsInWords } from "./StatsBar";
import { StatsEditor } from "./StatsEditor";

interface Props {
  /** The place being filled, such as "Team A's active digimon". */
  label: string;
  value: Pick;
  /** Whether the place is a team's second, where a boss's name stands for its second half. */
  benched?: boolean;
  rules: string;
  onChange: (pick: Pick) => void;
}

const useDescription = (pick: Pick) => useAnswer("player.describe", { game: "digiwar", pick });

/** A digimon's portrait and stats, which opens the gallery to change either. */
export function DigimonPicker({ label, value: given, benched, rules, onChange }: Props) {
  const value = memberOf(useShell(), "digiwar", given, benched ? 1 : 0);
  const [open, setOpen] = useState(false);
  const described = useDescription(value).value;
  const name = described?.name ?? labelOf(value);
  const words = useStatsInWords(described?.points ?? [], rules);
  return (
    <>
      <button type="button" class="digimon-chip" title={words} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Portrait name={name} size={40} />
        <span class="digimon-chip-text">
          <span class="visually-hidden">{label}: </span>
          <strong>
            <Name>{name}</Name>
          </strong>
          <StatsBar points={described?.points ?? []} />
        </span>
        <Pencil size={13} aria-hidden="true" />
      </button>
      {open && (
        <Gallery
          label={label}
          value={value}
          rules={rules}
          onClose={() => setOpen(false)}
          onChange={(pick) => {
            setOpen(false);
            onChange(pick);
          }}
        />
      )}
    </>
  );
}

const planChoice: Choice = {
  key: "plan",
  label: "A move plan",
  pick: { name: "plan:ATTACK,ATTACK,HEAL" },
  kind: "builtIn",
};

/** What a card says where its stats are not known. */
const captions = { own: "Mine", builtIn: "No code", example: "A Java example", boss: "A boss" };

function Gallery({ label, value, rules, onChange, onClose }: Props & { onClose: () => void }) {
  const group = useId();
  const [draft, setDraft] = useState(value);
  const { stats: keyed, ...unkeyed } = draft;
  const own = useDescription(unkeyed);
  const refusal = useDescription(draft).error;
  const choices = [...choicesFor(useShell(), "digiwar", "member"), planChoice];
  if (value.source !== undefined && !choiceOf(choices, value)) choices.unshift(guestChoice(value));
  const chosen = choiceOf(choices, draft, own.value?.name) ?? planChoice;
  const stats = keyed ?? own.value?.points?.join(",");
  const choose = ({ pick }: Choice) => setDraft(keyed === undefined ? pick : { ...pick, stats: keyed });

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" disabled={refusal !== undefined} onClick={() => onChange(draft)}>
        Use this digimon
      </Button>
    </>
  );
  return (
    <Dialog wide title={label} onClose={onClose} actions={actions}>
      <div class="gallery">
        <fieldset class="gallery-cards">
          <legend class="visually-hidden">Digimon</legend>
          {choices.map((choice) => (
            <label key={choice.key} class="digimon-card">
              <input type="radio" name={group} checked={choice === chosen} onChange={() => choose(choice)} />
              <LazyPortrait name={labelOf(choice.pick)} size={76} />
              <strong>{choice.label}</strong>
              {choice.points && <StatsBar points={choice.points} />}
              <small>
                {choice.points ? <StatsInWords points={choice.points} rules={rules} /> : captions[choice.kind]}
              </small>
            </label>
          ))}
        </fieldset>
        <div class="stack">
          <div>
            <h3>{chosen.label}</h3>
            <p class="idea">{chosen.idea}</p>
          </div>
          {chosen === planChoice && isPlan(draft) && (
            <TextField
              label="Moves, in order: ATTACK, MATTACK, HEAL or TAG"
              value={draft.name.slice(draft.name.indexOf(":") + 1)}
              onCommit={(moves) => setDraft({ ...draft, name: `plan:${moves}` })}
            />
          )}
          {own.error && <Refusal listing>{own.error}</Refusal>}
          {stats && (
            <StatsEditor value={stats} rules={rules} onChange={(next) => setDraft({ ...draft, stats: next })} />
          )}
          {keyed !== undefined && keyed !== own.value?.points?.join(",") && (
            <Button icon={Undo2} onClick={() => setDraft(unkeyed)}>
              Go back to its own stats
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
