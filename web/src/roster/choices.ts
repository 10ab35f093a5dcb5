import type { GameId, Pick } from "../engine/types";
import { Library } from "../library/library";
import type { Shell } from "../shell/shell";
import { isPlan, labelOf } from "./picks";

export interface Choice {
  key: string;
  label: string;
  pick: Pick;
  own: boolean;
  idea?: string;
  points?: number[];
}

/** Who can be picked for a game: the user's own, then the built-ins. */
export function choicesFor(shell: Shell, game: GameId): Choice[] {
  const own = shell.get(Library).own.value.filter((bot) => bot.game === game);
  return [
    ...own.map(({ id, name, pick }) => ({ key: `own:${id}`, label: name, pick, own: true })),
    ...(shell.catalog.builtIns[game] ?? []).map(({ name, ...rest }) => ({
      key: name,
      label: name,
      pick: { name },
      own: false,
      ...rest,
    })),
  ];
}

/** The choice that a pick stands for. `name` is the engine's spelling of a built-in that a link spelt loosely. */
export function choiceOf(choices: Choice[], pick: Pick, name?: string): Choice | undefined {
  const spelt = (spelling?: string) =>
    choices.find(
      (choice) =>
        choice.pick.source === pick.source &&
        choice.pick.name === spelling &&
        // Two of the user's bots may differ in nothing but their labels.
        (!choice.own || choice.label === labelOf(pick)),
    );
  // The engine's spelling may still be that of the pick before, so it comes second.
  return spelt(pick.name) ?? (pick.source === undefined && !isPlan(pick) ? spelt(name) : undefined);
}

/** A bot that came in a link, and is not among the choices. */
export function guestChoice(pick: Pick): Choice {
  return { key: "guest", label: `${labelOf(pick)} (from the link)`, pick, own: true };
}
