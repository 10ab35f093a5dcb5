import type { GameId, Pick } from "../engine/types";
import { Library } from "../library/library";
import type { Shell } from "../shell/shell";
import { isPlan, labelOf } from "./picks";

/** The kinds of choice, in the order in which pickers list them. */
const groupTitles = { own: "My bots", builtIn: "Built in", example: "Java examples", boss: "Bosses" };

export interface Choice {
  key: string;
  label: string;
  pick: Pick;
  kind: keyof typeof groupTitles;
  idea?: string;
  points?: number[];
}

const named =
  (kind: Choice["kind"]) =>
  ({ name, ...rest }: { name: string; idea: string; points?: number[] }): Choice => ({
    key: name,
    label: name,
    pick: { name },
    kind,
    ...rest,
  });

/** Who can be picked for a game. A boss is a whole team, unless the choice is of one `member` of a team. */
export function choicesFor(shell: Shell, game: GameId, of: "team" | "member" = "team"): Choice[] {
  const own = shell.get(Library).own.value.filter((bot) => bot.game === game);
  const { bosses = [], examples = [] } = shell.catalog.rivals[game] ?? {};
  return [
    ...own.map(({ id, name, pick }): Choice => ({ key: `own:${id}`, label: name, pick, kind: "own" })),
    ...(shell.catalog.builtIns[game] ?? []).map(named("builtIn")),
    ...examples.map(named("example")),
    ...bosses
      .flatMap(({ name, habit, members }) => (of === "team" ? { name, idea: habit } : members))
      .map(named("boss")),
  ];
}

/** The one who has a place in a boss's team, if the pick names a boss. */
export function memberOf(shell: Shell, game: GameId, pick: Pick, place: number): Pick {
  const boss = shell.catalog.rivals[game]?.bosses.find(({ name }) => name.toLowerCase() === pick.name.toLowerCase());
  const member = pick.source === undefined ? boss?.members[place] : undefined;
  return member ? { ...pick, name: member.name } : pick;
}

/** Who plays where nobody has been chosen. */
export const builtInKeys = (choices: Choice[]) => choices.flatMap(({ key, kind }) => (kind === "builtIn" ? key : []));

/** The kinds that have any choices, each under its title or the one that is given for it. */
export function groupsOf(choices: Choice[], titles: Partial<typeof groupTitles> = {}): [string, Choice[]][] {
  return Object.entries({ ...groupTitles, ...titles })
    .map(([kind, title]): [string, Choice[]] => [title, choices.filter((choice) => choice.kind === kind)])
    .filter(([, members]) => members.length > 0);
}

/** The choice that a pick stands for. `name` is the engine's spelling of a built-in that a link spelt loosely. */
export function choiceOf(choices: Choice[], pick: Pick, name?: string): Choice | undefined {
  const spelt = (spelling?: string) =>
    choices.find(
      (choice) =>
        choice.pick.source === pick.source &&
        choice.pick.name === spelling &&
        // Two of the user's bots may differ in nothing but their labels.
        (choice.kind !== "own" || choice.label === labelOf(pick)),
    );
  // The engine's spelling may still be that of the pick before, so it comes second.
  return spelt(pick.name) ?? (pick.source === undefined && !isPlan(pick) ? spelt(name) : undefined);
}

/** A bot that came in a link, and is not among the choices. */
export function guestChoice(pick: Pick): Choice {
  return { key: "guest", label: `${labelOf(pick)} (from the link)`, pick, kind: "own" };
}
