// This tab as the one console. It outlives the screen, so the show goes on while the organiser looks at another.
import { batch, effect, signal } from "@preact/signals";
import { complain } from "../../ui/notices";
import { speeds } from "../../viewer/playback";
import { playTurn } from "../../viewer/sound";
import { lengthOf, momentOf, secondsOf } from "../projector/clock";
import { holdLock, type Message, openLink, pulseMillis, whenFreed } from "../projector/link";
import { cue, mirrored, type OnAir, playing, scene, session, speed, togglePause } from "./air";
import { readBookmark, updateBookmark } from "./bookmark";
import { cutTo, finishFight, resumeFight } from "./director";
import { continueLeague, leagueShow, skipTo } from "./league-show";
import { Session } from "./session";
import { storedEvents } from "./storage";

/** The newest console tab takes over, so a forgotten or frozen one can never lock the organiser out. */
export const role = signal<"none" | "opening" | "console" | "replaced">("none");
export const projectorOpen = signal(false);
/** The turn that the hall has reached in whatever is playing. */
export const turnSeen = signal(0);

const silenceMillis = 4000;
/** How long a console that has been reloaded in mid-fight listens for a projector that played on. */
const listenMillis = 1500;

let pulse: { at: number; tape?: string } = { at: 0 };
const projectorLocks = new Set<string>();
let finishing: OnAir | undefined;

const link = openLink((message: Message) => {
  if (message.type === "console" && role.peek() !== "none") standDown();
  if (message.type === "gone") loseProjector();
  if (message.type !== "watching") return;
  pulse = { at: Date.now(), tape: message.tape };
  if (message.lock && !projectorLocks.has(message.lock)) {
    projectorLocks.add(message.lock);
    whenFreed(message.lock, loseProjector);
  }
  if (role.peek() !== "console") return;
  const tape = playing.peek()?.tape;
  if (tape && tape.id !== message.tape) link.send({ type: "tape", tape });
  if (!message.hasCue) link.send({ type: "cue", cue: cue.peek() });
  tick();
});

export async function takeOver(): Promise<void> {
  role.value = "opening";
  link.send({ type: "console" });
  try {
    await reopen();
  } catch (cause) {
    complain(cause);
  }
  if (role.peek() === "opening") role.value = "console";
  else standDown();
}

async function reopen(): Promise<void> {
  const bookmark = readBookmark();
  speed.value = speeds.find((known) => known === bookmark.speed) ?? 1;
  if (session.peek()) return;
  // Where storage is blocked there is nothing to reopen, and a new event says so.
  const label = (await storedEvents().catch(() => [])).find(({ id }) => id === bookmark.event);
  if (!label) return;
  const day = await Session.resume(label);
  session.value = day;
  scene.value = bookmark.scene ?? "next";
  if (!bookmark.fight) return;
  if (pulse.at === 0) await new Promise((resolve) => setTimeout(resolve, listenMillis));
  await resumeFight(day, bookmark.fight, isProjectorHeard() && pulse.tape === bookmark.fight.tape);
}

/** An event with steps that are stored nowhere else is kept, for when this tab takes over again. */
function standDown(): void {
  role.value = "replaced";
  if (session.peek()?.unsaved.peek()) cutTo("next");
  else switchTo(undefined);
}

function loseProjector(): void {
  pulse = { at: 0 };
  pauseWithoutProjector();
}

/** A fight must not end, and count, with nobody watching. */
export function pauseWithoutProjector(): void {
  const now = playing.peek();
  if (now?.kind === "fight" && now.clock.since !== null && !isProjectorHeard()) togglePause();
}

export function switchTo(day: Session | undefined): void {
  session.peek()?.close();
  batch(() => {
    session.value = day;
    cutTo("title");
  });
}

const isProjectorHeard = () => Date.now() - pulse.at < silenceMillis;

function tick(): void {
  projectorOpen.value = isProjectorHeard();
  const now = playing.peek();
  if (!now) return void continueLeague().catch(complain);
  const { story } = now.tape.match;
  const seconds = secondsOf(now.clock);
  const turn = Math.round(momentOf(story, seconds));
  if (turn > turnSeen.peek()) playTurn(story, turn);
  if (turn !== turnSeen.peek()) bookmarkFight(now);
  turnSeen.value = turn;
  if (seconds >= lengthOf(story) && finishing?.tape !== now.tape) finish(now);
}

function finish(ended: OnAir): void {
  finishing = ended;
  const day = session.peek();
  if (ended.kind === "fight" && day) finishFight(day).catch(complain);
  else if (ended.kind === "league") skipTo((leagueShow.peek()?.shown ?? 0) + 1);
  else playing.value = undefined;
}

function bookmarkFight(now?: OnAir): void {
  const fight =
    now?.kind === "fight" ? { tape: now.tape.id, clock: now.clock, reached: secondsOf(now.clock) } : undefined;
  updateBookmark({ fight });
}

/** Runs for as long as this tab is the console. */
function whileConsole(work: () => undefined | (() => void)): void {
  effect(() => (role.value === "console" ? work() : undefined));
}

whileConsole(() => {
  const timer = setInterval(tick, pulseMillis / 2);
  return () => clearInterval(timer);
});

whileConsole(() => {
  const now = playing.value;
  if (now && now.tape.id !== pulse.tape) link.send({ type: "tape", tape: now.tape });
  turnSeen.value = now ? Math.round(momentOf(now.tape.match.story, secondsOf(now.clock))) : 0;
  bookmarkFight(now);
});

whileConsole(() => void link.send({ type: "cue", cue: cue.value }));

whileConsole(() => {
  updateBookmark({ event: session.value?.label.id, scene: scene.value, speed: speed.value, mirrored: mirrored.value });
});

// A browser does not freeze a hidden tab that holds a lock.
holdLock(() => {});

addEventListener("beforeunload", (event) => {
  if (session.peek()?.unsaved.peek()) event.preventDefault();
});
