import { Dices, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { freshSeed } from "../roster/links";
import { IconButton } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import type { FormProps } from "./game";

type Props = FormProps & { rules: readonly (readonly [string, string])[]; children?: ComponentChildren };

/** The last row of every game's form. */
export function RulesAndSeed({ params, rules, onChange, children }: Props) {
  return (
    <div class="rules-and-seed">
      <SelectField
        label="Rules"
        value={params.rules ?? ""}
        options={rules}
        onChange={(next) => onChange({ ...params, rules: next })}
      />
      <TextField
        label="Seed"
        inputMode="numeric"
        leaveOnEnter
        value={params.seed ?? ""}
        onCommit={(seed) => onChange({ ...params, seed })}
      />
      <IconButton
        kind="plain"
        icon={Dices}
        label="New seed"
        onClick={() => onChange({ ...params, seed: freshSeed() })}
      />
      {children}
    </div>
  );
}

/** The points of a "how it works". */
export function Explainer({ points }: { points: [icon: LucideIcon, title: string, text: string][] }) {
  return (
    <ul class="explainer">
      {points.map(([Icon, title, text]) => (
        <li key={title}>
          <Icon size={22} aria-hidden="true" />
          <p>
            <strong>{title}</strong> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}
