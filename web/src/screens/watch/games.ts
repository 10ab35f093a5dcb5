import type { ComponentType } from "preact";
import type { Params } from "../../app/router";
import type { Engine } from "../../engine/engine";
import type { GameId, Match } from "../../engine/types";
import { digiwar } from "./digiwar";
import { rocket } from "./rocket";

/** A game as the Watch screen sees it. A match is set up by the parameters of its link. */
export interface Game {
  id: GameId;
  title: string;
  /** The names that its links may use, besides `turn`. */
  parameters: string[];
  /** Fills in what a link leaves out, and throws on one that cannot be read. */
  complete(params: Params): Params;
  play(engine: Engine, params: Params): Promise<Match>;
  rematch(params: Params): Params;
  Form: ComponentType<FormProps>;
  HowItWorks: ComponentType;
}

export interface FormProps {
  params: Params;
  onChange: (params: Params) => void;
}

/** Where a game is registered with the page. */
export const games: Record<GameId, Game> = { rocket, digiwar };
