// What the projector shows while nothing is playing.
import type { Frame, Still } from "../../../broadcast/link";
import type { EventBoard, HostState } from "../../../engine/service.gen";
import { countOf } from "../../../ui/words";
import type { HostedContest } from "../hosted/hosted-contest";
import { ladderOf, predictorsOf } from "../hosted/tables";
import type { Scene } from "./bookmark";

export function stillOf(wanted: Scene, board?: EventBoard, hosted?: HostState): Still {
  if (hosted && wanted === "join") return joining(hosted);
  if (hosted?.predictions?.best.length && wanted === "predictors")
    return { scene: "table", table: predictorsOf(hosted.predictions) };
  if (board) return eventStill(wanted, board, hosted);
  if (!hosted) return { scene: "idle" };
  return hosted.standings.table.length > 1 ? { scene: "ladder", table: ladderOf(hosted) } : joining(hosted);
}

function joining({ board, standings, predictions }: HostState): Still {
  const joined = standings.table.length + standings.satOut.length;
  const [count, noun] = board ? [predictions?.spectators ?? 0, "spectator"] : [joined, "entrant"];
  return { scene: "join", present: count > 0 ? `${countOf(count, noun)} so far` : "" };
}

function eventStill(wanted: Scene, board: EventBoard, hosted?: HostState): Still {
  const scene = sceneFor(board, wanted);
  if (scene === "result") return { scene, board };
  if (scene === "next") return { scene, board, split: splitOn(board, hosted) };
  if (!hosted?.frozen || !hosted.board) return { scene, board };
  return { scene: scene === "title" ? scene : "standings", board: hosted.board, frozen: true };
}

function sceneFor(board: EventBoard, wanted: Scene) {
  if (!board.next && !board.over) return "title";
  if (wanted === "title" || wanted === "standings" || (wanted === "result" && board.last)) return wanted;
  return board.over ? "podium" : "next";
}

/** The public state can be a fight behind the console's. */
function splitOn({ next }: EventBoard, hosted?: HostState) {
  const known = hosted?.board?.next;
  const same = known && known.game === next?.game && known.number === next.number && known.rematch === next.rematch;
  return same ? hosted.predictions?.split : undefined;
}

export function frameOf(title: string | undefined, contest?: HostedContest): Frame {
  const [state, invitation] = [contest?.state.value, contest?.invitation.value];
  const purpose = state?.joining ? "join" : state?.board && !state.board.over ? "predict" : "follow";
  return { title: title ?? state?.title ?? "Bot Arena", invitation: invitation && { ...invitation, purpose } };
}
