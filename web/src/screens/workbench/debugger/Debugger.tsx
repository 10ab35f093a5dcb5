import { useSignalEffect } from "@preact/signals";
import { TriangleAlert, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { DebugProgress, DebugView } from "../../../engine/service.gen";
import { useShell } from "../../../shell/shell";
import { Button, IconButton } from "../../../ui/Button";
import { useHeatMap } from "../plots/HeatMap";
import { useWorkbench } from "../state/workbench";
import type { ToolProps } from "../tools";
import { marksInEditor } from "./marks";
import { listenForMoves, moves } from "./moves";
import { valuesOnPointing } from "./pointing";
import { DebugSession } from "./session";
import { Variables } from "./Variables";
import "./debugger.css";

const count = (n: number) => n.toLocaleString("en");

export default function Debugger({ onClose }: ToolProps) {
  const { editor, trials } = useWorkbench();
  const session = useShell().get(DebugSession);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const stops = [
      session.start(),
      listenForMoves(session),
      editor.extend([marksInEditor(session), valuesOnPointing(session)]),
    ];
    const opener = document.activeElement;
    panel.current?.querySelector<HTMLElement>("[aria-keyshortcuts=F10]")?.focus({ preventScroll: true });
    return () => {
      for (const stop of stops) stop();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, [session]);
  const view = session.outdated.value ? undefined : session.view.value;
  const laid = view?.variables.find(({ path }) => path === session.laid.value);
  useHeatMap(laid?.name, laid?.board);
  const failed = view && trials.faults.value.some(({ turn }) => turn === view.turn);
  return (
    <section ref={panel} class="debugger" aria-label="Debugger" aria-busy={session.busy.value}>
      <div class="debugger-bar">
        {moves.map(({ action, ...button }) => (
          <IconButton
            key={action}
            {...button}
            aria-keyshortcuts={button.keys}
            aria-disabled={!view}
            onClick={() => session.move(action)}
          />
        ))}
        {failed && (
          <IconButton
            class="problem"
            icon={TriangleAlert}
            label="Go to this move's fault"
            onClick={() => session.goToTurn("fault", view.turn)}
          />
        )}
        {view && <Scrubber session={session} view={view} />}
        <IconButton class="debugger-close" icon={X} label="Close the debugger" onClick={onClose} />
      </div>
      <Situation session={session} view={view} />
      {view && <Variables session={session} view={view} />}
    </section>
  );
}

interface Props {
  session: DebugSession;
  view: DebugView;
}

/** The thumb is the user's while the engine catches up with it. */
function Scrubber({ session, view }: Props) {
  const slider = useRef<HTMLInputElement>(null);
  useSignalEffect(() => {
    const stop = session.view.value?.at.stop;
    if (slider.current && !session.busy.value) slider.current.value = String(stop);
  });
  const steps = `${count(view.steps)} of ${count(view.allSteps)} steps`;
  return (
    <>
      <input
        ref={slider}
        type="range"
        aria-label="Place in the move"
        aria-valuetext={`${view.stack[0] ? `Line ${view.stack[0].line}` : "The end"}, after ${steps}`}
        max={view.stops}
        style={{ "--filled": `${(100 * view.at.stop) / Math.max(1, view.stops)}%` }}
        onInput={(event) => session.scrub(event.currentTarget.valueAsNumber)}
      />
      <span class="debugger-steps muted" style={{ minWidth: `${2 * count(view.allSteps).length + 7}ch` }}>
        {steps}
      </span>
    </>
  );
}

function Situation({ session, view }: { session: DebugSession; view?: DebugView }) {
  const { trials } = useWorkbench();
  const [progress, problem] = [session.progress.value, session.problem.value];
  const waiting = trials.running.value || session.busy.value;
  const instead = session.outdated.value
    ? "The code has changed. Press Run to debug it as it now stands."
    : "Stopped. Choose a turn on the timeline to debug it.";
  const words = problem ?? (view ? (view.fault ?? view.note) : waiting ? "Playing the match again…" : instead);
  return (
    <div class="debugger-situation">
      {progress ? <Waiting session={session} progress={progress} /> : view && <Stack session={session} view={view} />}
      <p role="status">
        {view && <span class="visually-hidden">{placeOf(view)}. </span>}
        {words && (
          <span class={`debugger-note ${problem || view?.fault ? "problem" : view ? "" : "muted"}`}>{words}</span>
        )}
      </p>
    </div>
  );
}

const placeOf = ({ turn, stack: [frame], called }: DebugView) =>
  `Turn ${turn}, ${frame ? `line ${frame.line}, in ${frame.name}` : `the end of ${called}`}`;

function Waiting({ session, progress }: { session: DebugSession; progress: DebugProgress }) {
  const { playback } = useWorkbench().trials;
  return (
    <div class="debugger-waiting">
      <progress aria-label="Playing the match again" max={playback.length.value} value={progress.turn} />
      <span>
        Turn {progress.turn}, after {count(progress.stop)} lines
      </span>
      <Button aria-keyshortcuts="Escape" onClick={() => session.cancel()}>
        Cancel
      </Button>
    </div>
  );
}

/** The outermost call comes first. A deep stack scrolls sideways, and keeps the chosen frame in sight. */
function Stack({ session, view }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const chosen = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (chosen) list.current?.scrollTo({ left: chosen.offsetLeft + chosen.offsetWidth - list.current.clientWidth });
  }, [view]);
  const frames = view.stack.map(({ name, line }, index) => (
    <li key={view.stack.length - index}>
      <button
        type="button"
        aria-current={index === view.frame}
        tabIndex={Math.abs(index - view.frame) <= framesInTabOrder ? 0 : -1}
        onClick={() => session.showFrame(index)}
      >
        {name} <span class="muted">line {line}</span>
      </button>
    </li>
  ));
  return (
    <div class="debugger-stack">
      <strong>{view.turn === 0 ? "Before turn 1" : `Turn ${view.turn}`}</strong>
      {frames.length === 0 ? (
        <span>{view.called} has ended</span>
      ) : (
        <ol ref={list} aria-label="Call stack">
          {frames.reverse()}
        </ol>
      )}
    </div>
  );
}

const framesInTabOrder = 4;
