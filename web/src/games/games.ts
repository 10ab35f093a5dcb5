import { digiwar } from "./digiwar";
import type { Game } from "./game";
import { rocket } from "./rocket";

/** Where a game is registered with the page. */
export const games: readonly [Game, ...Game[]] = [rocket, digiwar];

/** The first game stands in where none is named. */
export const gameOf = (id: string): Game => games.find((game) => game.id === id) ?? games[0];
