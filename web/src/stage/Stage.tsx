import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shot } from "../engine/types";
import { wasmAdvice } from "../engine/wasm";
import { useShell } from "../shell/shell";
import type { Picture, RunningStage, StageListener, StageWindow } from "./protocol";
import "./stage.css";

interface StageProps {
  /** A record file's text. While it is empty, the stage stays on its loading bar. */
  record: string;
  moment: ReadonlySignal<number>;
  speed?: number;
  /** The shot of a cut that is playing, for its own speed, sign and path. */
  shot?: Shot;
  showPaths?: boolean;
  /** The flight whose remaining path is picked out. */
  highlight?: number | null;
  /** Told which flight was hovered over or tapped, and where, in pixels from the stage's top left. */
  onPoint?: (flight: number | null, where: { x: number; y: number }) => void;
  /** Given the stage once it runs, and nothing if it then fails. */
  onRunning?: (stage?: RunningStage) => void;
  /** Called when loading is over: the first picture is drawn, or it cannot be. */
  onSettled?: () => void;
  /** The match as text, for when it cannot be drawn. */
  fallback?: ComponentChildren;
}

type Status = { state: "loading" | "ready" | "no-webgl" } | { state: "failed"; reason: string };

/**
 * Draws a moment of a match, filling its parent. Once a picture is drawn, the root's
 * `data-moment` names it and a `stage-frame` event carries its `FrameCost`.
 */
export function Stage(props: StageProps) {
  const { record, moment, shot, showPaths = false } = props;
  const speed = (props.speed ?? 1) * (shot?.speed ?? 1);
  const [highlight, trace, sign] = [
    shot?.flight ?? props.highlight ?? null,
    shot?.flight !== undefined,
    shot?.sign ?? "",
  ];
  const build = useShell().stage;
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const status = useSignal<Status>({ state: "loading" });
  const [stage, setStage] = useState<RunningStage>();
  const [attempt, setAttempt] = useState(0);

  const listener: StageListener = {
    drawn(picture, cost) {
      if (status.peek().state === "loading") status.value = { state: "ready" };
      if (picture.record !== latest.current.record) return;
      root.current?.setAttribute("data-moment", String(picture.moment));
      root.current?.dispatchEvent(new CustomEvent("stage-frame", { bubbles: true, detail: cost }));
    },
    failed: (reason) => giveUp({ state: "failed", reason }),
    lacksWebGL: () => giveUp({ state: "no-webgl" }),
  };

  function giveUp(trouble: Status) {
    if (isBroken(status.peek())) return;
    status.value = trouble;
    setStage(undefined);
    latest.current.onRunning?.();
  }

  // Ebiten reloads its frame when the graphics context is lost, so this can run more than once.
  async function start(frame: HTMLIFrameElement) {
    try {
      const program = await build.load();
      const startStage = (frame.contentWindow as StageWindow | null)?.startStage;
      if (!startStage) throw new Error("stage.html did not load");
      const started = await startStage(program, listener);
      if (isBroken(status.peek())) return;
      setStage(started);
      latest.current.onRunning?.(started);
    } catch (error) {
      listener.failed(String(error));
    }
  }

  function retry() {
    status.value = { state: "loading" };
    setAttempt(attempt + 1);
  }

  function point(event: PointerEvent) {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const where = { x: event.clientX - box.left, y: event.clientY - box.top };
    const left = event.type === "pointerleave";
    // A finger leaves as it lifts, and what it tapped should stay picked.
    if (stage && !(left && event.pointerType === "touch")) {
      props.onPoint?.(left ? null : stage.pointAt(where.x, where.y), where);
    }
  }

  // Start the download without waiting for the frame. If it fails, `start` says so.
  useEffect(() => {
    build.load().catch(() => {});
  }, [build, attempt]);

  // Before the next frame, which would otherwise pair the new moment with the old record, speed or sign.
  useLayoutEffect(() => {
    if (!stage || !record) return;
    root.current?.removeAttribute("data-moment");
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const settings: Omit<Picture, "moment" | "reducedMotion"> = { record, speed, showPaths, highlight, trace, sign };
    const show = () => stage.show({ ...settings, moment: moment.peek(), reducedMotion: reducedMotion.matches });
    const unsubscribe = moment.subscribe(show);
    reducedMotion.addEventListener("change", show);
    return () => {
      unsubscribe();
      reducedMotion.removeEventListener("change", show);
    };
  }, [stage, record, moment, speed, showPaths, highlight, trace, sign]);

  const shown = status.value;
  useEffect(() => {
    if (shown.state !== "loading") latest.current.onSettled?.();
  }, [shown.state]);

  return (
    <div
      ref={root}
      class="stage"
      data-testid="stage"
      data-state={shown.state}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={point}
    >
      {isBroken(shown) ? (
        <Trouble status={shown} retry={retry}>
          {props.fallback}
        </Trouble>
      ) : (
        <iframe
          key={attempt}
          src={document.documentElement.dataset.stage}
          title="The match"
          inert
          onLoad={(event) => start(event.currentTarget)}
        />
      )}
      {shown.state === "loading" && <Loading progress={build.progress} />}
    </div>
  );
}

const isBroken = ({ state }: Status) => state === "failed" || state === "no-webgl";

function Loading({ progress }: { progress: ReadonlySignal<number> }) {
  return (
    <div class="stage-loading">
      <span aria-hidden="true">Lighting the arena</span>
      <progress value={progress} aria-label="Loading the arena" />
    </div>
  );
}

function Trouble({ status, retry, children }: { status: Status; retry: () => void; children: ComponentChildren }) {
  return (
    <div class="stage-trouble">
      {status.state === "failed" ? (
        <p role="alert">
          <strong>The picture could not load.</strong> {wasmAdvice} <small>{status.reason}</small>
          <button type="button" onClick={retry}>
            Try again
          </button>
        </p>
      ) : (
        <p role="status">
          <strong>This browser has no WebGL,</strong> so the match is shown as text. To see it drawn, turn on graphics
          acceleration in the browser's settings.
        </p>
      )}
      <div class="stage-fallback">{children}</div>
    </div>
  );
}
