import { Fingerprint, History, Shuffle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { EventDesk, EventOpenFight, EventPlanned } from "../engine/service.gen";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/errors";
import { Checkbox, Segmented } from "../ui/fields";
import { isolated, Name } from "../ui/Name";
import { Warning } from "../ui/Warning";
import { confirming, type PickProps, type SchoolPick } from "./pick";
import "./picks.css";

interface Props<Draft> extends PickProps {
  blank: Draft;
  isBlank: (draft: Draft) => boolean;
  draftOf: (pick: SchoolPick, from: "last" | "other") => Draft;
  /** What it throws is shown. */
  read: (draft: Draft) => Promise<SchoolPick>;
  fields: (draft: Draft, set: (draft: Draft) => void) => ComponentChildren;
}

/** What the open and the masked form have in common: a draft for the next fight, or for each of the game's. */
export function PickDialog<Draft>({ desk, autoPick, lock, plan, close, ...kind }: Props<Draft>) {
  const form = useId();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const [wholeGame, setWholeGame] = useState(() => desk.fights.slice(1).some(({ locked }) => locked));
  const [wanted, setWanted] = useState<number>();
  const [drafts, setDrafts] = useState<Record<number, Draft>>({});
  useEffect(
    () => document.getElementById(form)?.querySelector<HTMLElement>(".pick-fields :is(input, select)")?.focus(),
    [form],
  );

  const fights = wholeGame ? desk.fights : desk.fights.slice(0, 1);
  const shown = fights.find(({ number }) => number === wanted) ?? fights[0];
  if (!shown || !desk.submission) return null;
  const draftFor = ({ number, pick }: EventOpenFight) =>
    drafts[number] ?? (pick ? kind.draftOf(pick, "other") : kind.blank);
  const set = (draft: Draft) => {
    setProblem("");
    setDrafts((before) => ({ ...before, [shown.number]: draft }));
  };

  const read = (fight: EventOpenFight) =>
    kind.read(draftFor(fight)).catch((cause: unknown) => {
      setWanted(fight.number);
      throw cause;
    });
  const send = async () => {
    if (lock && !wholeGame && !shown.locked) return lock(confirming(desk, await read(shown)));
    const picks: EventPlanned[] = [];
    let before: SchoolPick | undefined;
    for (const fight of fights) {
      const blank = kind.isBlank(draftFor(fight));
      before = blank && fight.locked ? undefined : blank && before ? before : await read(fight);
      if (before) picks.push({ fight: fight.number, ...confirming(desk, before) });
    }
    if (picks.length > 0) await plan(picks);
  };
  const run = async (work: () => unknown) => {
    setProblem("");
    setBusy(true);
    try {
      await work();
    } catch (cause) {
      setProblem(messageOf(cause));
    }
    setBusy(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy) void run(() => send().then(close));
  };

  const { last, submission } = desk;
  const actions = (
    <>
      <p class="problem pick-problem" role="alert">
        {problem}
      </p>
      {last && (
        <Button icon={History} onClick={() => run(() => set(kind.draftOf(last, "last")))}>
          Same as last fight
        </Button>
      )}
      <Button icon={Shuffle} onClick={() => run(async () => set(kind.draftOf(await autoPick(), "other")))}>
        Pick for me
      </Button>
      <Button kind="primary" type="submit" form={form} icon={Fingerprint} disabled={busy}>
        Confirm fingerprints and lock
      </Button>
    </>
  );
  return (
    <Dialog wide title={`${isolated(desk.name)} picks`} onClose={close} actions={actions}>
      <form id={form} class="stack pick-form" autocomplete="off" onSubmit={submit}>
        <p class="muted">
          Compare the fingerprints with those that you noted at home. Your {submission.channel} submission as a whole is{" "}
          <code class="fingerprint">{submission.short}</code>.
        </p>
        <LateSubmission desk={desk}>Ask the organiser before you pick.</LateSubmission>
        {desk.fights.length > 1 && (
          <div class="row pick-scope">
            <Checkbox label="Pick for every fight of this game" checked={wholeGame} onChange={setWholeGame} />
            {wholeGame && (
              <Segmented
                label="The fight to pick for"
                value={String(shown.number)}
                options={fights.map(({ number }) => [String(number), `Fight ${number}`])}
                onChange={(number) => setWanted(Number(number))}
              />
            )}
          </div>
        )}
        {(wholeGame || shown.locked) && (
          <p class="muted">
            {shown.locked && !shown.pick
              ? `Fight ${shown.number} has a hidden pick, which stays if you leave this empty.`
              : "A fight that you leave empty gets the pick of the one before it."}{" "}
            You can change a pick until the organiser calls its fight.
          </p>
        )}
        <div key={shown.number} class="stack pick-fields">
          {kind.fields(draftFor(shown), set)}
        </div>
      </form>
    </Dialog>
  );
}

export function LateSubmission({ desk: { waiting }, children }: { desk: EventDesk; children: ComponentChildren }) {
  if (!waiting) return null;
  return (
    <Warning>
      A late {waiting.channel} submission, <Name>{waiting.archive}</Name>, does not count unless it is accepted.{" "}
      {children}
    </Warning>
  );
}
