import { CircleAlert, CircleStop, Dices, Download, Hourglass, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../app/address";
import { navigate, type Params, route, writeAddress } from "../app/router";
import { freshSeed } from "../roster/links";
import { ownBots } from "../roster/own";
import { Button, IconButton } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { TextField } from "../ui/fields";
import { download } from "../ui/files";
import { complain } from "../ui/notices";
import type { Run, RunState } from "./run";
import "./results.css";

export interface FormProps {
  draft: Params;
  set: (change: Params) => void;
}

export interface Export {
  label: string;
  file: string;
  text: () => Promise<string> | string;
}

interface Props<Setup, Report> {
  path: string;
  /** Such as "league". */
  noun: string;
  title: string;
  tagline: string;
  /** What progress is counted in, such as "duel". */
  unit: string;
  run: Run<Setup, Report>;
  /** For what the address leaves out. */
  defaults: Params;
  read: (params: Params) => Setup;
  Form: (props: FormProps) => ComponentChildren;
  headline: (report: Report) => string;
  exports: (report: Report, setup: Setup) => Export[];
  children: (report: Report, setup: Setup) => ComponentChildren;
}

/** The settings that each screen last played, so that its link in the header returns to that table. */
const lastPlayed = new Map<string, Params>();

/** Which of its links each screen was left by. */
const leftBy = new Map<string, number>();

/** Puts someone who comes back from a match where they were, with the focus on its link. */
function useReturnToLink(path: string) {
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const links = () => [...(results.current?.querySelectorAll("a") ?? [])];
    links()[leftBy.get(path) ?? -1]?.focus();
    leftBy.delete(path);
    results.current?.addEventListener("click", (event) => {
      leftBy.set(
        path,
        links().findIndex((link) => event.composedPath().includes(link)),
      );
    });
  }, [path]);
  return results;
}

/** The frame of a screen that plays the competition in its address: a form, the progress, and the tables. */
export function Competition<Setup, Report>(props: Props<Setup, Report>) {
  const { path, noun, run, Form } = props;
  const [draft, setDraft] = useState(props.defaults);
  const results = useReturnToLink(path);
  const [arrived, own] = [route.value, ownBots.value];

  useEffect(() => {
    if (arrived.path !== path) return;
    const given = Object.keys(arrived.params).length > 0 ? arrived.params : lastPlayed.get(path);
    const params = { ...props.defaults, seed: freshSeed(), ...given };
    lastPlayed.set(path, params);
    writeAddress(addressOf(path, params), "replace");
    setDraft(params);
  }, [arrived]);
  // The address may name saved bots, which load later.
  useEffect(() => {
    if (arrived.path === path) run.show(() => props.read(lastPlayed.get(path) ?? {}));
  }, [arrived, own]);

  const set = (change: Params) => setDraft((before) => ({ ...before, ...change }));
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    run.forget();
    navigate(addressOf(path, draft));
    results.current?.scrollIntoView();
  };
  const state = run.state.value;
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
  const { phase, report, setup, played, needed } = state;
  const part = phase === "done" ? "" : `${played.toLocaleString("en")} of `;
  const count = `${part}${needed.toLocaleString("en")} ${props.unit}${needed === 1 ? "" : "s"}`;
  const title = phase === "done" && report ? props.headline(report) : phase === "stopped" ? "Cancelled" : "Playing…";
  return (
    <>
      <div class={`panel competition-status competition-${phase}`}>
        <div>
          <h2 aria-live="polite">{title}</h2>
          <p class="muted">
            {needed > 0 ? count : `No ${props.unit}s`} played{phase === "stopped" && ", so the table is not final"}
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
        {phase === "done" && report && setup && <Exports exports={props.exports(report, setup)} />}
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
  const save = async ({ file, text }: Export) => {
    // Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    if (file.endsWith(".csv")) download(file, `\uFEFF${await text()}`, "text/csv");
    else download(file, await text(), "application/json");
  };
  return (
    <div class="row">
      {exports.map((entry) => (
        <Button key={entry.file} icon={Download} onClick={() => save(entry).catch(complain)}>
          {entry.label}
        </Button>
      ))}
    </div>
  );
}
