import { digiwar } from "./digiwar/digiwar";
import type { Game } from "./game";
import { rocket } from "./rocket/rocket";

/** Where a game is registered with the page. */
export const games: readonly [Game, ...Game[]] = [rocket, digiwar];

export const gameOptions = games.map(({ id, title }) => [id, title] as const);

export const isGame = (id?: string): id is string => games.some((game) => game.id === id);

/** The first game stands in where none is named. */
export const gameOf = (id?: string): Game => games.find((game) => game.id === id) ?? games[0];
