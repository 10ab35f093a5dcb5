// A Rocket Bots league as a show: the first duel of each pairing in turn, with the table so far between them.
import { batch, computed, signal } from "@preact/signals";
import { Engine } from "../../engine/engine";
import type { Pick } from "../../engine/types";
import type { LeagueReport } from "../../pool/league";
import { pageSeconds, pagesOf, type Table } from "../projector/link";
import { leagueTable, play, playing, speed } from "./air";

interface Show {
  entrants: Pick[];
  report: LeagueReport;
  /** How many pairings the table counts. */
  shown: number;
  nextAt: number;
}

/** Between pairings a long table shows only its top. */
const mostPages = 2;

const engine = new Engine();
const latest = signal<Show>();

/** The show, until something else is cued. */
export const leagueShow = computed(() => leagueTable.value && latest.value);

export function startLeague(entrants: Pick[], report: LeagueReport): void {
  showTable({ entrants, report, shown: 0, nextAt: 0 });
}

/** Counts the pairings up to this many, seen or not, and shows the table. */
export function skipTo(shown: number): void {
  const show = leagueShow.peek();
  if (show) showTable({ ...show, shown });
}

function showTable(show: Show): void {
  const over = show.shown >= show.report.pairings.length;
  const table = tableOf(show);
  const seconds = (pageSeconds * Math.min(pagesOf(table), mostPages)) / speed.peek();
  batch(() => {
    latest.value = { ...show, nextAt: over ? Infinity : Date.now() + 1000 * seconds };
    leagueTable.value = table;
    playing.value = undefined;
  });
}

function tableOf({ report: { table, pairings }, shown }: Show): Table {
  const bots = table.map(({ name }, id) => ({ id, name, score: 0, met: 0 }));
  for (const pairing of pairings.slice(0, shown)) {
    for (const side of [0, 1] as const) {
      const bot = bots[pairing.bots[side]];
      if (bot) Object.assign(bot, { score: bot.score + pairing.score[side], met: bot.met + 1 });
    }
  }
  const ranked = bots.toSorted((a, b) => b.score - a.score);
  const rows = ranked.map(({ id, name, score, met }) => {
    return { id, name, place: 1 + ranked.findIndex((other) => other.score === score), figures: [score, met] };
  });
  const heading = shown < pairings.length ? `After ${shown} of ${pairings.length}` : "Final standings";
  return { heading: shown === 0 ? "The field" : heading, columns: ["Score", "Bots met"], rows };
}

/** Starts the next pairing once the table has had its time. */
export async function continueLeague(): Promise<void> {
  const show = leagueShow.peek();
  if (!show || Date.now() < show.nextAt) return;
  show.nextAt = Infinity;
  const { rules, pairings } = show.report;
  const pairing = pairings[show.shown];
  const [bottom, top] = pairing?.bots.map((bot) => show.entrants[bot]) ?? [];
  if (!pairing || !bottom || !top) return;
  const match = await engine.call("rocket.duel", { bottom, top, rules, seed: String(pairing.seed) });
  if (leagueShow.peek() !== show) return;
  play("league", match, { label: `Pairing ${show.shown + 1} of ${pairings.length}`, names: match.story.sides });
}
