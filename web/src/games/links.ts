// Between a match and the parameters of its link. Values are the service's to judge.
import type { Catalog, Matchup } from "../engine/types";
import { freshSeed, settingsIn, usualSettings } from "../roster/links";
import { pickFromText, pickToText } from "../roster/picks";
import { addressOf, type Params } from "../shell/address";
import type { LinkForm } from "../shell/link";
import type { Game } from "./game";

export function linkFormOf(catalog: Catalog, { id, title, places, teamNames }: Game): LinkForm {
  const { rules = "", ...others } = usualSettings(catalog, id);
  const usual = { ...places[0], ...places[1], seed: freshSeed(), rules };
  return { title, usual, optional: [...Object.keys(others), ...(teamNames ?? [])] };
}

/** Throws if a player's source is damaged. */
export function matchupIn(catalog: Catalog, { id, places, teamNames }: Game, params: Params): Matchup {
  const picks = (side: Params) => Object.keys(side).map((place) => pickFromText(params[place] ?? ""));
  return {
    game: id,
    sides: [picks(places[0]), picks(places[1])],
    names: teamNames && [params[teamNames[0]] ?? "", params[teamNames[1]] ?? ""],
    seed: params.seed ?? "",
    settings: settingsIn(catalog, id, params),
  };
}

/** Of the settings that are as usual, only the rules are written. */
export function paramsOf(catalog: Catalog, { id, places, teamNames }: Game, matchup: Matchup): Params {
  const { sides, names, seed, settings = {} } = matchup;
  const usual = usualSettings(catalog, id);
  const players = sides.flatMap((picks, side) =>
    Object.keys(places[side] ?? {}).map((place, seat) => [place, pickToText(picks[seat] ?? picks[0] ?? { name: "" })]),
  );
  return {
    ...Object.fromEntries(players),
    seed,
    rules: usual.rules,
    ...Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== usual[name])),
    ...(teamNames && names?.some(Boolean) && { [teamNames[0]]: names[0], [teamNames[1]]: names[1] }),
  };
}

export const matchAddress = (catalog: Catalog, game: Game, matchup: Matchup) =>
  addressOf(`/${game.id}`, paramsOf(catalog, game, matchup));
