import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameId, Pick } from "../engine/types";
import { type Choice, choicesFor, groupsOf } from "../roster/choices";
import { type Shell, useShell } from "../shell/shell";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/fields";
import { Name } from "../ui/Name";

const keysIn = (list: string) => list.split(",").filter((key) => key !== "");

/** The picks for a list of choices' keys, as it stands in an address. Any other name is the engine's to judge. */
export function picksIn(shell: Shell, game: GameId, list: string): Pick[] {
  const picks = new Map(choicesFor(shell, game).map(({ key, pick }) => [key, pick]));
  return keysIn(list).map((key) => {
    if (key.startsWith("own:") && !picks.has(key))
      throw new Error("This link enters a bot that is not saved in this browser. Choose the entrants again.");
    return picks.get(key) ?? { name: key };
  });
}

interface Props {
  game: GameId;
  label: string;
  /** Keys with commas between them. */
  value: string;
  onChange: (value: string) => void;
  /** A group with more than this cannot be ticked all at once. */
  most?: number;
  /** Whether a choice is a whole team, or one member of a team. */
  of?: "team" | "member";
  children?: ComponentChildren;
}

/** From this many choices on, there is a search box. */
const many = 35;

/** Ticks any number of the choices. */
export function Entrants({ game, label, value, onChange, most = Infinity, of, children }: Props) {
  const [search, setSearch] = useState("");
  const choices = choicesFor(useShell(), game, of);
  const chosen = new Set(keysIn(value));
  const tick = (some: Choice[], on: boolean) => {
    const entered = choices.filter((choice) => (some.includes(choice) ? on : chosen.has(choice.key)));
    onChange(entered.map((choice) => choice.key).join());
  };
  const found = choices.filter((choice) => choice.label.toLowerCase().includes(search.trim().toLowerCase()));
  const group = (title: string, members: Choice[]) => {
    const all = members.length <= most && members.some((choice) => !chosen.has(choice.key));
    return (
      <div key={title} class="entrants-group">
        <div class="entrants-title">
          {title}
          <Button
            kind="quiet"
            disabled={!all && !members.some((choice) => chosen.has(choice.key))}
            aria-label={`${title}: ${all ? "all" : "none"}`}
            onClick={() => tick(members, all)}
          >
            {all ? "All" : "None"}
          </Button>
        </div>
        {members.map((choice) => (
          <Checkbox
            key={choice.key}
            label={
              <span title={choice.idea ?? choice.label}>
                <Name>{choice.label}</Name>
              </span>
            }
            checked={chosen.has(choice.key)}
            onChange={(on) => tick([choice], on)}
          />
        ))}
      </div>
    );
  };
  return (
    <fieldset class="entrants">
      <legend>
        {label} <span class="entrants-count">{keysIn(value).length}</span>
      </legend>
      {children}
      {choices.length >= many && (
        <input
          type="search"
          aria-label="Find by name"
          placeholder="Find by name"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div class="entrants-list">
        {groupsOf(found, { own: "My own" }).map(([title, members]) => group(title, members))}
        {found.length === 0 && <p class="muted">No name has “{search}” in it.</p>}
      </div>
    </fieldset>
  );
}
