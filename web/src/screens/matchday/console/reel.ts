// The matches whose highlights fill a break.
import { type Engine, openRecord } from "../../../engine/engine";
import type { Match } from "../../../engine/types";
import { HostClient } from "../../../host/client";
import type { SavedShow } from "../../../saved/shows";
import { reelOf } from "../../../viewer/cut";
import type { HostedContest } from "../hosted/hosted-contest";

const mostWeighed = 12;

/** Neighbours at the top of the ladder make the closest matches. A pairing that is being played again is passed over. */
export async function reelOfLadder(engine: Engine, { code, state }: HostedContest): Promise<Match[]> {
  const ids = state.peek().standings.table.map(({ id }) => id);
  const matches = await Promise.allSettled(
    ids.slice(1, mostWeighed + 1).map(async (other, above) => {
      const place = { code, id: ids[above] ?? "", other };
      // With no key, so that it is the match as anyone may see it.
      return openRecord(
        engine,
        await new HostClient().download("GET /api/contests/{code}/matches/{id}/{other}", place),
      );
    }),
  );
  return reelOf(matches.flatMap((match) => (match.status === "fulfilled" ? [match.value] : [])));
}

/** Of the matches that the hall has seen. */
export async function reelOfShow(engine: Engine, { show, scene }: SavedShow): Promise<Match[]> {
  const records = show.scenes.slice(0, scene).flatMap(({ record }) => record || []);
  return reelOf(await Promise.all(records.slice(-mostWeighed).map((record) => openRecord(engine, record))));
}
