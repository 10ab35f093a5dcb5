// A matchup is everything about a match but the bot on the bench, as a link's parameters: `vs`, `side`, `seed`,
// `rules` and the game's own. A mission adds `myStats`, which are keyed in for the bot.
// One of the user's bots stands in it as "own:ID", so that it plays as it is now.
import type { Catalog, Matchup, Pair, Pick } from "../../../engine/types";
import type { Game } from "../../../games/game";
import type { Library } from "../../../library/library";
import { settingsIn, usualSettings } from "../../../roster/links";
import { labelOf, pickFromText, pickToText } from "../../../roster/picks";
import type { Params } from "../../../shell/address";

const own = "own:";

export const sideOf = (matchup: Params) => (matchup.side === "1" ? 1 : 0);

/** The parameters that a game's matchups may have. */
export function parametersOf(catalog: Catalog, { id, teamNames }: Game): string[] {
  return [
    "vs",
    "side",
    "seed",
    ...(teamNames ? ["vs2", "partner", "myStats"] : []),
    ...Object.keys(usualSettings(catalog, id)),
  ];
}

/** The match of a bot in a matchup that has been spelled out. A place that is left empty gets a twin. */
export function matchOf(catalog: Catalog, { id, teamNames }: Game, bot: Pick, matchup: Params): Matchup {
  const { vs = "", vs2, partner, myStats, seed = "" } = matchup;
  const seated = <T>(mine: T, theirs: T): Pair<T> => (sideOf(matchup) ? [theirs, mine] : [mine, theirs]);
  const team = (first: Pick, second?: string) => (teamNames ? [first, second ? pickFromText(second) : first] : [first]);
  const boss = catalog.rivals[id]?.bosses.find(({ name }) => name === vs && name === (vs2 || vs));
  return {
    game: id,
    sides: seated(team(myStats ? { ...bot, stats: myStats } : bot, partner), team(pickFromText(vs), vs2)),
    names: teamNames && seated("My team", boss?.name ?? "Rival team"),
    seed,
    settings: settingsIn(catalog, id, matchup),
  };
}

export function playerToText(library: Library, pick: Pick): string {
  const saved = library.own.peek().find((bot) => bot.pick.source === pick.source && bot.name === labelOf(pick));
  return pickToText(saved ? { name: own + saved.id, stats: pick.stats } : pick);
}

/** Throws if the text is damaged, or its bot has been deleted. */
export function playerFromText(library: Library, text: string): Pick {
  const { name, ...rest } = pickFromText(text);
  if (!text.startsWith(own)) return { name, ...rest };
  const saved = library.own.value.find((bot) => own + bot.id === name);
  if (!saved) throw new Error("A bot in this match is no longer among My bots. Choose another in its place.");
  return { ...saved.pick, ...rest };
}

/** The matchup with the source of each of the user's bots in it, as the engine and another browser need it. */
export function spelledOut(library: Library, matchup: Params): Params {
  const spell = (text: string) => (text.startsWith(own) ? pickToText(playerFromText(library, text)) : text);
  return Object.fromEntries(Object.entries(matchup).map(([name, text]) => [name, spell(text)]));
}

/** What a picker shows. Playing a matchup says why one of its players is missing. */
export function playerShown(library: Library, text: string): Pick {
  try {
    return playerFromText(library, text);
  } catch {
    return { name: "Missing" };
  }
}
