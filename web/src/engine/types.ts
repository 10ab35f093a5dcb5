// Short names for the service's types that most of the page uses. The rest come straight from service.gen.ts.
import type { Catalog as AnyCatalog, Methods, GamePlayer as Player, RosterPick } from "./service.gen";

export type {
  DigiwarSettings as Settings,
  DirectShot as Shot,
  DirectStory as Story,
  DuelParams as Duel,
  FightParams as Fight,
  GamePlayer as Player,
  MatchChapter as Chapter,
  MatchFault as Fault,
  MatchLine as Line,
  MatchView as Match,
  Spending,
} from "./service.gen";

export type GameId = "rocket" | "digiwar";
export type Pair<T> = [T, T];
export type Pick = RosterPick & { label?: string };
export type Catalog = AnyCatalog & { builtIns: Record<GameId, Player[]> };

export type Method = keyof Methods;
/** Go takes a field that is left out for its zero value. */
export type Question<M extends Method> = Partial<Methods[M]["params"]>;
export type Answer<M extends Method> = Methods[M]["result"];
