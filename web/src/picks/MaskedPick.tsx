import { useRef } from "preact/hooks";
import { type KeyedPick, sameAsLast } from "../engine/service.gen";
import type { Pair } from "../engine/types";
import { useShell } from "../shell/shell";
import { useAnswer } from "../shell/use-answer";
import { Field } from "../ui/fields";
import { PickDialog } from "./PickDialog";
import type { PickProps } from "./pick";

const letters = "ABCDEFGHIJ";

interface Keyed {
  digimons: string;
  stats: Pair<string>;
}

/** The form for a screen that the whole hall sees. Neither its fields nor its messages give a pick away. */
export function MaskedPick({ read, ...props }: PickProps & { read: (keyed: Keyed) => Promise<KeyedPick> }) {
  const { catalog } = useShell();
  const warned = useRef(new WeakSet<Keyed>());
  const { submission, last } = props.desk;
  const readWithinBudget = async (keyed: Keyed) => {
    const { pick, over } = await read(keyed);
    if (!over.some(Boolean) || warned.current.has(keyed)) return pick;
    warned.current.add(keyed);
    throw new Error(
      `The ${catalog.budget}-point budget cuts ${over[0]} points from the active digimon's last stats and ${over[1]} from the partner's. Lock again to accept that.`,
    );
  };
  const fields = (keyed: Keyed, set: (keyed: Keyed) => void) => (
    <>
      <ul class="fingerprints lettered">
        {submission?.files.map((file, index) => (
          <li key={file.name}>
            <kbd>{letters[index]}</kbd> <span>{file.digimon}</span> <code>{file.short}</code>
          </li>
        ))}
      </ul>
      <div class="masked-fields">
        <Masked
          label="Two letters, the active digimon first"
          most={2}
          value={keyed.digimons}
          onInput={(digimons) => set({ ...keyed, digimons })}
        />
        <Masked
          label="Active digimon's stats (optional)"
          value={keyed.stats[0]}
          onInput={(typed) => set({ ...keyed, stats: [typed, keyed.stats[1]] })}
        />
        <Masked
          label="Partner's stats (optional)"
          value={keyed.stats[1]}
          onInput={(typed) => set({ ...keyed, stats: [keyed.stats[0], typed] })}
        />
      </div>
      <p class="muted">
        Stats are seven numbers with commas or spaces: {catalog.statNames.join(", ")}. Left empty, a digimon has its
        own.
        {last && (
          <>
            {" "}
            Key in <kbd>{sameAsLast}</kbd> to repeat your last pick without the hall seeing you press the button.
          </>
        )}
      </p>
      <WhatStatsBuy rules={props.rules} />
    </>
  );
  return (
    <PickDialog<Keyed>
      {...props}
      blank={{ digimons: "", stats: ["", ""] }}
      isBlank={({ digimons, stats }) => !digimons && !stats.some(Boolean)}
      // Stats are never filled in: unseen, they would stay behind when the letters were changed.
      draftOf={(pick, from) => ({
        digimons: from === "last" ? sameAsLast : pick.map(({ digimon }) => letters[digimon]).join(""),
        stats: ["", ""],
      })}
      read={readWithinBudget}
      fields={fields}
    />
  );
}

const examplePoints = 50;

/** The stats in their order. It is a fixed example, as what the typed ones buy would give them away. */
function WhatStatsBuy({ rules }: { rules: string }) {
  const { statNames, budget } = useShell().catalog;
  const { value } = useAnswer("digiwar.budget", { stats: statNames.map(() => examplePoints).join(), rules });
  return (
    <figure class="masked-stats">
      <figcaption class="muted">
        What {examplePoints} points in each would buy, of {budget} in all:
      </figcaption>
      <ol>
        {statNames.map((name, index) => (
          <li key={name}>
            {name}: <span class="muted">{value?.buys[index]}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** Nobody can edit what they cannot see, so typing starts afresh on each return to a field. */
const startAfresh = ({ currentTarget }: { currentTarget: HTMLInputElement }) => currentTarget.select();

/** It shows that something has been typed, and not how much. */
function Masked(props: { label: string; value: string; most?: number; onInput: (typed: string) => void }) {
  return (
    <Field label={props.label}>
      {(id) => (
        <span class="masked" data-filled={props.value ? "" : undefined}>
          {/* "one-time-code" keeps the browser from offering to remember it as a password. */}
          <input
            id={id}
            type="password"
            autocomplete="one-time-code"
            maxLength={props.most}
            value={props.value}
            onFocus={startAfresh}
            onClick={startAfresh}
            onKeyDown={(event) => event.key === "Enter" && startAfresh(event)}
            onInput={(event) => props.onInput(event.currentTarget.value)}
          />
        </span>
      )}
    </Field>
  );
}
