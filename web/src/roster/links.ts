import type { Catalog, GameId } from "../engine/types";
import type { Params } from "../shell/address";

/** A seed short enough to read out. */
export const freshSeed = () => String(Math.floor(Math.random() * 1_000_000));

/** Every setting that a game has, as it stands by default. */
export const usualSettings = (catalog: Catalog, game: GameId): Params => catalog.games[game]?.settings ?? {};

/** The game's settings among a link's parameters, spelt as a form's menus have them. */
export function settingsIn(catalog: Catalog, game: GameId, params: Params): Params {
  const given = Object.keys(usualSettings(catalog, game)).map((name) => [name, params[name]?.trim().toLowerCase()]);
  return Object.fromEntries(given.filter(([, value]) => value));
}
