import { CircleAlert, CircleStop, Dices, Download, Hourglass, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Matchup } from "../engine/types";
import { freshSeed } from "../roster/links";
import type { Params } from "../shell/address";
import { useShell } from "../shell/shell";
import { Button, IconButton } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { TextField } from "../ui/fields";
import { download, downloadCSV } from "../ui/files";
import { countOf } from "../ui/words";
import { HighlightsButton } from "../viewer/Highlights";
import type { Run, RunState } from "./run";
import "./results.css";

export interface FormProps {
  draft: Params;
  set: (change: Params) => void;
}

export interface Export {
  label: string;
  file: string;
  text: () => Promise<string | undefined> | string;
}

interface Props<Setup, Report> {
  /** Such as "league". */
  noun: string;
  title: string;
  tagline: string;
  /** What progress is counted in, such as "duel". */
  unit: string;
  run: Run<Setup, Report>;
  Form: (props: FormProps) => ComponentChildren;
  headline: (report: Report) => ComponentChildren;
  highlights: (report: Report, setup: Setup) => Matchup[];
  exports: (report: Report, setup: Setup) => Export[];
  children: (report: Report, setup: Setup) => ComponentChildren;
}

/** Puts someone who comes back from a match where they were, with the focus on its link. */
function useReturnToLink(run: { leftBy?: number }) {
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const links = () => [...(results.current?.querySelectorAll("a") ?? [])];
    links()[run.leftBy ?? -1]?.focus();
    run.leftBy = undefined;
    results.current?.addEventListener("click", (event) => {
      run.leftBy = links().findIndex((link) => event.composedPath().includes(link));
    });
  }, [run]);
  return results;
}

/** The frame of a screen that plays the competition in its address: a form, the progress, and the tables. */
export function Competition<Setup, Report>(props: Props<Setup, Report>) {
  const { noun, run, Form } = props;
  const results = useReturnToLink(run);
  const route = useShell().address.route.value;
  useEffect(() => {
    if (route.path === run.path) void run.follow(route.params);
  }, [route]);

  const {
    state,
    draft: { value: draft },
  } = run;
  const set = (change: Params) => {
    run.draft.value = { ...run.draft.peek(), ...change };
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    run.submit();
    results.current?.scrollIntoView();
  };
  return (
    <div class="competition">
      <form class="panel competition-form" onSubmit={submit}>
        <div>
          <h1>{props.title}</h1>
          <p class="muted">{props.tagline}</p>
        </div>
        <Form draft={draft} set={set} />
        <div class="competition-seed">
          <TextField label="Seed" inputMode="numeric" value={draft.seed ?? ""} onCommit={(seed) => set({ seed })} />
          <IconButton kind="plain" icon={Dices} label="New seed" onClick={() => set({ seed: freshSeed() })} />
        </div>
        <Button type="submit" kind="primary" icon={Play}>
          Play the {noun}
        </Button>
      </form>
      <div ref={results} class="competition-results">
        {state.phase === "failed" ? (
          <div class="panel competition-status competition-blank">
            <EmptyState icon={CircleAlert} title={`This ${noun} cannot be played`}>
              <p role="alert" class={state.problem?.includes("\n") ? "listing" : undefined}>
                {state.problem}
              </p>
            </EmptyState>
          </div>
        ) : (
          <Results {...props} state={state} />
        )}
      </div>
    </div>
  );
}

function Results<Setup, Report>({ state, ...props }: Props<Setup, Report> & { state: RunState<Setup, Report> }) {
  const { phase, report, setup, played = 0, needed = 0, timeLeft } = state;
  const part = phase === "done" ? "" : `${played.toLocaleString("en")} of `;
  const count = part + countOf(needed, props.unit);
  const title = phase === "done" && report ? props.headline(report) : phase === "stopped" ? "Cancelled" : "Playing…";
  return (
    <>
      <div class={`panel competition-status competition-${phase}`}>
        <div>
          <h2 aria-live="polite">{title}</h2>
          <p class="muted">
            {needed > 0 ? count : `No ${props.unit}s`} played{phase === "stopped" && ", so the table is not final"}
            {phase === "running" && timeLeft && ` · ${timeLeft}`}
          </p>
        </div>
        {phase === "running" && (
          <>
            <progress aria-label="Progress" value={played} max={needed || 1} />
            <Button icon={CircleStop} onClick={() => props.run.stop()}>
              Cancel
            </Button>
          </>
        )}
        {phase === "done" && report && setup && (
          <div class="row">
            <HighlightsButton
              noun={props.noun}
              candidates={() =>
                props.highlights(report, setup).map((asked) => (engine) => engine.call("match.play", asked))
              }
            />
            <Exports exports={props.exports(report, setup)} />
          </div>
        )}
      </div>
      {report && setup ? (
        props.children(report, setup)
      ) : (
        <div class="panel competition-blank">
          <EmptyState icon={Hourglass} title={phase === "stopped" ? "Nothing was played" : "Warming up"} />
        </div>
      )}
    </>
  );
}

function Exports({ exports }: { exports: Export[] }) {
  const { notices } = useShell();
  const save = async ({ file, text }: Export) => {
    const content = (await text()) ?? "";
    if (file.endsWith(".csv")) downloadCSV(file, content);
    else download(file, content, "application/json");
  };
  return (
    <>
      {exports.map((entry) => (
        <Button key={entry.file} icon={Download} onClick={() => save(entry).catch(notices.complain)}>
          {entry.label}
        </Button>
      ))}
    </>
  );
}
