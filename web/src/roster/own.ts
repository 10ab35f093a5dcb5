import { signal } from "@preact/signals";
import type { GameId, Pick } from "../engine/types";

export interface OwnBot {
  id: string;
  game: GameId;
  name: string;
  /** What the engine plays: Java source with its file name, or a plan. */
  pick: Pick;
}

/** The user's saved bots and digimons, for every picker. Their store keeps this up to date. */
export const ownBots = signal<readonly OwnBot[]>([]);
