// Short names for the service's types that most of the page uses. The rest come straight from service.gen.ts.
import type { Methods } from "./service.gen";

export type {
  Catalog,
  DirectShot as Shot,
  DirectStory as Story,
  MatchChapter as Chapter,
  MatchFault as Fault,
  MatchLine as Line,
  Matchup,
  MatchView as Match,
  RosterPick as Pick,
  Spending,
} from "./service.gen";

export type GameId = string;
export type Pair<T> = [T, T];

export type Method = keyof Methods;
/** Go takes a field that is left out for its zero value. */
export type Question<M extends Method> = Partial<Methods[M]["params"]>;
export type Answer<M extends Method> = Methods[M]["result"];
