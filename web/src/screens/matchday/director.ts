// The organiser's moves that change both the event and the show.
import { batch } from "@preact/signals";
import { boutLabel, type Team } from "../projector/board";
import { countdownAt, restingPoint } from "../projector/clock";
import { leagueTable, play, playing, scene, speed, tapeOf } from "./air";
import { countingOf, type SchoolPick, type View } from "./api";
import { type Bookmark, type Scene, updateBookmark } from "./bookmark";
import type { Session } from "./session";

/** Ends whatever is playing. A fight that is cut off stays sealed, and can be started again. */
export function cutTo(wanted: Scene): void {
  batch(() => {
    playing.value = undefined;
    leagueTable.value = undefined;
    scene.value = wanted;
  });
}

export function submissionOf({ schools, board }: View, team: Team) {
  return countingOf(board.next ? schools[board.next.schools[team]] : undefined);
}

/** `view` is the one whose fingerprints the school was shown. */
export async function lockPick(day: Session, view: View, team: Team, pick: SchoolPick): Promise<void> {
  const confirmed = pick.map(({ digimon }) => submissionOf(view, team)?.files[digimon]?.sha256 ?? "");
  await day.do("lock", { team, pick, confirmed });
  if (day.view.peek().stage !== "picking") cutTo("next");
  else if (scene.peek() !== "break") scene.value = "next";
}

function fightCaption({ board }: View) {
  if (!board.next) throw new Error("No fight is due.");
  const { names, score, rematch } = board.next;
  return { label: boutLabel(board.next, board), names, score: rematch ? undefined : score };
}

export async function startFight(day: Session): Promise<void> {
  const match = await day.ask("event.sealed", null);
  batch(() => {
    cutTo("next");
    play("fight", match, fightCaption(day.view.peek()), -countdownAt(speed.peek()));
  });
}

/** Picks a fight up after a reload. Unless a projector has played on, it waits where the hall left it. */
export async function resumeFight(day: Session, fight: NonNullable<Bookmark["fight"]>, playedOn: boolean) {
  if (day.view.peek().stage !== "sealed") return;
  const tape = tapeOf(await day.ask("event.sealed", null));
  if (tape.id !== fight.tape) return;
  const waiting = { ...fight.clock, seconds: restingPoint(tape.match.story, fight.reached), since: null };
  const clock = playedOn ? fight.clock : waiting;
  playing.value = { kind: "fight", tape, caption: fightCaption(day.view.peek()), clock };
}

/** The hall has seen the end, so the fight counts. */
export async function finishFight(day: Session): Promise<void> {
  updateBookmark({ scene: "result" });
  try {
    await day.do("shown", {});
  } finally {
    cutTo("result");
  }
}

export async function replayLast(day: Session): Promise<void> {
  const match = await day.ask("event.last", null);
  batch(() => {
    leagueTable.value = undefined;
    play("replay", match, { label: "Replay", names: match.story.sides });
  });
}

/** After a game the hall sees the standings, and after the last one the podium. */
export function goOn({ board }: View): void {
  cutTo(board.last?.after.done && !board.over ? "standings" : "next");
}

export async function undo(day: Session): Promise<void> {
  cutTo("next");
  await day.do("undo", {});
}

/** Takes a no-show or a withdrawal, and shows what it did to the table. */
export async function forfeit(day: Session, step: Promise<unknown>): Promise<void> {
  await step;
  cutTo(day.view.peek().board.over ? "next" : "standings");
}
