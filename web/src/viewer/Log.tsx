import { Rewind, Star } from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Chapter, Line, Story } from "../engine/types";
import { Button } from "../ui/Button";
import { SideBadge } from "../ui/SideBadge";
import { Chart } from "./Chart";
import type { Playback } from "./playback";
import type { FaultHandler } from "./Timeline";
import "./log.css";

interface Props {
  story: Story;
  playback: Playback;
  onFault?: FaultHandler;
}

/** The match in words. It is one tab stop, with Up and Down between its turns, and fills its parent's height. */
export function Log({ story, playback, onFault }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const turns = useMemo(() => story.turns.flatMap((chapter, turn) => (chapter.lines.length > 0 ? turn : [])), [story]);
  const entries = useMemo(
    () => turns.map((turn) => <Entry key={turn} turn={turn} chapter={story.turns[turn]} />),
    [story, turns],
  );
  const ended = playback.ended.value;

  // The highlight moves many times a second, so it bypasses rendering the list.
  useEffect(() => {
    let current: HTMLElement | null | undefined;
    const release = () => {
      current?.removeAttribute("aria-current");
      current?.setAttribute("tabindex", "-1");
    };
    const unsubscribe = playback.seen.subscribe((seen) => {
      const box = list.current;
      const reached = turns.findLast((turn) => turn <= seen);
      const entry = box?.querySelector<HTMLElement>(`[data-turn="${reached ?? turns[0]}"]`);
      if (!box || !entry) return;
      release();
      if (reached !== undefined) entry.setAttribute("aria-current", "step");
      entry.tabIndex = 0;
      if (entry === current) return;
      current = entry;
      if (box.contains(document.activeElement)) entry.focus({ preventScroll: true });
      showLatest(box);
    });
    const resizes = new ResizeObserver(() => showLatest(list.current));
    if (list.current) resizes.observe(list.current);
    return () => {
      resizes.disconnect();
      unsubscribe();
      release();
    };
  }, [playback, turns]);
  useEffect(() => showLatest(list.current), [story, ended]);

  const onClick = ({ target }: MouseEvent) => {
    const entry = target instanceof Element ? target.closest<HTMLElement>("[data-turn]") : null;
    if (!entry) return;
    const turn = Number(entry.dataset.turn);
    playback.seek(turn);
    for (const { fault, side } of story.turns[turn]?.lines ?? []) if (fault) onFault?.(fault, turn, side);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const shown = playback.turn.peek();
    const next = event.key === "ArrowUp" ? turns.findLast((turn) => turn < shown) : turns.find((turn) => turn > shown);
    playback.seek(next ?? shown);
  };
  return (
    <ol
      ref={list}
      class={playback.veiled.value ? "log log-veiled" : "log"}
      aria-label="Match log"
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {entries}
      {ended && <Closing story={story} playback={playback} />}
    </ol>
  );
}

/** How the match went, and ways to see the best of it again. */
function Closing({ story, playback }: Props) {
  return (
    <li class="log-closing">
      <Chart story={story} />
      <div class="row">
        {story.cuts.decider.length > 0 && (
          <Button icon={Rewind} onClick={() => playback.showDecider()}>
            Deciding moment
          </Button>
        )}
        <Button icon={Star} onClick={() => playback.showHighlights()}>
          Play highlights
        </Button>
      </div>
    </li>
  );
}

/** Brings the latest entry to the list's lower edge, so that what is to come stays out of sight. The page stays put. */
function showLatest(box: HTMLElement | null): void {
  const entry = box?.querySelector<HTMLElement>(".log-closing") ?? box?.querySelector<HTMLElement>("[tabindex='0']");
  if (!box || !entry) return;
  const bottom = entry.offsetTop + entry.offsetHeight - box.clientHeight;
  if (box.scrollTop < bottom || box.scrollTop > entry.offsetTop) box.scrollTop = Math.min(bottom + 4, entry.offsetTop);
}

function Entry({ turn, chapter }: { turn: number; chapter?: Chapter }) {
  return (
    <li>
      <button type="button" tabIndex={-1} data-turn={turn}>
        <span class="log-turn">{turn}</span>
        <span class="log-lines">{chapter?.lines.map(lineOf)}</span>
      </button>
    </li>
  );
}

function lineOf(line: Line, index: number) {
  return (
    <span key={index} class={`log-line log-${line.kind}`}>
      <SideBadge side={line.side} />
      <span class="log-text">{line.text} </span>
      {line.detail && <small>{line.detail} </small>}
    </span>
  );
}
