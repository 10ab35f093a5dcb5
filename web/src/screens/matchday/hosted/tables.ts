// A hosted contest's tables, for the projector.
import type { Table } from "../../../broadcast/link";
import type { HostPredictions, HostState } from "../../../engine/service.gen";
import { meanInWords } from "../../../results/LeagueTable";

export function ladderOf(state: HostState): Table {
  const { standings, frozen, closed, measure } = state;
  const final = closed && standings.settled;
  return {
    heading: frozen ? "Frozen ladder" : final ? "Final standings" : "Ladder",
    columns: [measure, "Won"],
    rows: standings.table.map(({ id, place, name, mean, matches, won }) => ({
      id,
      place,
      name,
      figures: matches > 0 ? [meanInWords(mean, state), won] : [],
    })),
  };
}

export function predictorsOf({ best }: HostPredictions): Table {
  return {
    heading: "Best predictors",
    columns: ["Right", "Out of"],
    rows: best.map(({ name, place, right, of }) => ({ id: name, place, name, figures: [right, of] })),
  };
}
