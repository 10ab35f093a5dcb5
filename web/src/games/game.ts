import type { ComponentType } from "preact";
import type { Engine } from "../engine/engine";
import type { Catalog, GameId, Match } from "../engine/types";
import type { Params } from "../shell/address";

/** A game as the page sees it. A match is set up by the parameters of its link. */
export interface Game {
  id: GameId;
  title: string;
  /** The match that is played where nothing has been chosen, with a fresh seed. */
  usual(): Params;
  /** The other names that its links may use. */
  optional: string[];
  /** A set-up as its address writes it. Throws on one that cannot be read. */
  tidy(catalog: Catalog, params: Params): Params;
  play(engine: Engine, catalog: Catalog, params: Params): Promise<Match>;
  rematch(params: Params): Params;
  Form: ComponentType<FormProps>;
  HowItWorks: ComponentType;
}

export interface FormProps {
  params: Params;
  /** Settles once the change has been taken or refused. */
  onChange: (params: Params) => Promise<void>;
}
