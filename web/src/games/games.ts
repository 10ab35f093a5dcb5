import type { GameId } from "../engine/types";
import { digiwar } from "./digiwar";
import type { Game } from "./game";
import { rocket } from "./rocket";

/** Where a game is registered with the page. */
export const games: Record<GameId, Game> = { rocket, digiwar };
