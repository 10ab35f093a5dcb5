import { batch } from "@preact/signals";
import { boutLabel } from "../../../broadcast/board";
import { countdownAt } from "../../../broadcast/clock";
import type { Engine } from "../../../engine/engine";
import type { EventView } from "../../../engine/service.gen";
import type { Match } from "../../../engine/types";
import { lengthOf } from "../../../viewer/cut";
import type { Session } from "../event/session";
import type { Air, Item } from "./air";
import { updateBookmark } from "./bookmark";
import type { LeagueShow } from "./league-show";
import { reelOfLadder, reelOfShow } from "./reel";

/** The organiser's moves that change both the event and the show. */
export class Director {
  constructor(
    private readonly engine: Engine,
    private readonly air: Air,
    private readonly league: LeagueShow,
  ) {}

  /** What the organiser is attending to. It can lag the event's stage, as a result stays up until "Go on". */
  phaseOf({ stage, board }: EventView) {
    if (this.air.fighting.value) return "fighting";
    if (stage === "locked" || stage === "drawn" || stage === "sealed") return "ready";
    return this.air.scene.value === "result" && board.last ? "result" : stage;
  }

  /** Takes a step of picking, or the call, and shows the hall where that leaves the next fight. */
  async pick(day: Session, step: Promise<unknown>): Promise<void> {
    await step;
    if (day.view.peek().stage !== "picking") this.air.cutTo("next");
    else if (this.air.scene.peek() !== "break") this.air.scene.value = "next";
  }

  async sealedFight(day: Session): Promise<Item> {
    const match = await day.ask("event.sealed", null);
    const { board, called } = day.view.peek();
    if (!board.next) throw new Error("No fight is due.");
    const caption = { label: boutLabel(board.next, board), score: board.next.rematch ? undefined : board.next.score };
    const id = day.fightId(called);
    const cut = this.air.paced.peek() ? "paced" : "whole";
    return { kind: "fight", id, match, cut, caption, seconds: lengthOf(match.story.cuts[cut]) };
  }

  async startFight(day: Session): Promise<void> {
    if (!day.view.peek().board.next?.begun) await day.do({ begin: true });
    const fight = await this.sealedFight(day);
    batch(() => {
      this.air.cutTo("next");
      this.air.play(fight, -countdownAt(this.air.speed.peek()));
    });
  }

  /** The hall has seen the end, so the fight counts. */
  async finishFight(day: Session, id: string): Promise<void> {
    updateBookmark({ scene: "result" });
    try {
      await day.count(id);
    } finally {
      this.air.cutTo(day.view.peek().board.next?.picks ? "next" : "result");
    }
  }

  async replayLast(day: Session, cut: "whole" | "highlights"): Promise<void> {
    const match = await day.ask("event.last", null);
    const [id, seconds] = [`replay ${Date.now()}`, lengthOf(match.story.cuts[cut])];
    this.air.play({ kind: "replay", id, match, cut, caption: { label: "Replay" }, seconds });
  }

  async takeBreak(): Promise<void> {
    this.air.reel.value = await this.reel();
    if (!this.air.fighting.peek()) this.air.cutTo("break");
  }

  private async reel(): Promise<Match[]> {
    const [day, contest, show] = [this.air.session.peek(), this.air.contest.peek(), this.league.latest.peek()];
    if (day) return day.ask("event.reel", null);
    if (contest) return reelOfLadder(this.engine, contest);
    return show ? reelOfShow(this.engine, show) : [];
  }

  /** After a game the hall sees the standings, and after the last one the podium. */
  goOn({ board }: EventView): void {
    this.air.cutTo(board.last?.after.done && !board.over ? "standings" : "next");
  }

  async undo(day: Session): Promise<void> {
    this.air.cutTo("next");
    await day.undo();
  }

  /** Takes a no-show or a withdrawal, and shows what it did to the table. */
  async forfeit(day: Session, step: Promise<unknown>): Promise<void> {
    await step;
    this.air.cutTo(day.view.peek().board.over ? "next" : "standings");
  }
}
