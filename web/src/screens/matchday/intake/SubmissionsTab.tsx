import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { EventLetterParts, EventMark, EventSubmissionView as Submission } from "../../../engine/service.gen";
import { useShell } from "../../../shell/shell";
import { TimeField } from "../../../shell/TimeField";
import { Button } from "../../../ui/Button";
import { SelectField } from "../../../ui/fields";
import { isolated, Name } from "../../../ui/Name";
import { countOf, timeInWords } from "../../../ui/words";
import type { DayProps } from "../common";
import { channels, Intake, Letter } from "./Intake";

export function SubmissionsTab({ day }: DayProps) {
  const { attempt } = useShell().notices;
  const { schools, refusals, letters, stage, obstacles } = day.view.value;
  return (
    <>
      <Intake day={day} />
      {schools.map(({ name, submissions }, school) => (
        <section key={name} class="panel stack" aria-label={name}>
          <h2>
            <Name>{name}</Name>
          </h2>
          {submissions.length === 0 && <p class="muted">Nothing handed in yet.</p>}
          {submissions.map((submission, index) => {
            const { channel, time, decision } = submission;
            const mark = (changes: Partial<EventMark>) =>
              attempt(() => day.do({ mark: { school, submission: index, channel, time, decision, ...changes } }));
            return (
              <Handed key={`${submission.short} ${index}`} submission={submission} mark={mark}>
                <MoveTo day={day} school={school} submission={index} />
              </Handed>
            );
          })}
        </section>
      ))}
      {refusals.length > 0 && (
        <section class="panel stack">
          <h2>Refused</h2>
          <p class="muted">None of these has displaced a good submission.</p>
          {refusals.map(({ archive, channel, time, letter }, index) => (
            <details key={index}>
              <summary>{`${isolated(archive)} · ${channel} · ${timeInWords(time)}`}</summary>
              <Letter accepted={false} letter={letter} {...letters[index]} />
            </details>
          ))}
        </section>
      )}
      {stage === "setup" && obstacles.length === 0 && (
        <a class="button button-primary onward" href="#/matchday?tab=fights">
          Next: the fights <ArrowRight size={18} aria-hidden="true" />
        </a>
      )}
    </>
  );
}

const stateChips = {
  counts: ["Counts", "chip chip-good"],
  replaced: ["Replaced", "chip"],
  undecided: ["Late: your decision", "chip chip-bad"],
  "set aside": ["Set aside", "chip"],
} as const;

interface HandedProps {
  submission: Submission;
  mark: (changes: Partial<EventMark>) => unknown;
  children: ComponentChildren;
}

function Handed({ submission, mark, children }: HandedProps) {
  const { archive, channel, time, state, late, short, files, warnings } = submission;
  const [chip, chipClass] = stateChips[state as keyof typeof stateChips];
  return (
    <div class="submission stack">
      <div class="row">
        <span class={chipClass}>{chip}</span>
        <p class="grow">
          <strong>
            <Name>{archive}</Name>
          </strong>{" "}
          <span class="muted">
            {channel} · {timeInWords(time)}
            {late && state !== "undecided" && " · late"}
          </span>
        </p>
        <code title="The fingerprint of all ten files">{short}</code>
      </div>
      <Changes submission={submission} />
      {state === "undecided" && (
        <div class="row">
          <Button kind="primary" onClick={() => mark({ decision: "accepted" })}>
            Accept it late
          </Button>
          <Button onClick={() => mark({ decision: "set aside" })}>Set it aside</Button>
        </div>
      )}
      <details>
        <summary>
          Files, fingerprints and corrections
          {warnings.length > 0 && <span class="problem"> · {countOf(warnings.length, "warning")}</span>}
        </summary>
        <div class="stack">
          {warnings.length > 0 && (
            <Warnings verdict={`${isolated(archive)} is accepted, with warnings.`} findings={warnings} />
          )}
          <ul class="fingerprints">
            {files.map((file) => (
              <li key={file.name}>
                <span>{file.name}</span> <code title={file.sha256}>{file.short}</code>
              </li>
            ))}
          </ul>
          <div class="intake-fields">
            <SelectField
              label="It came"
              value={channel}
              options={channels}
              onChange={(came) => mark({ channel: came })}
            />
            <TimeField label="It was handed in" value={time} onCommit={(when) => mark({ time: when })} />
            {children}
            {state === "set aside" && <Button onClick={() => mark({ decision: "" })}>Bring it back</Button>}
            {(state === "counts" || state === "replaced") && (
              <Button onClick={() => mark({ decision: "set aside" })}>Set it aside</Button>
            )}
          </div>
        </div>
      </details>
    </div>
  );
}

/** It takes a press, since the arrow keys change a list's choice at each step. */
function MoveTo({ day, school, submission }: DayProps & { school: number; submission: number }) {
  const [attempt, [to, setTo]] = [useShell().notices.attempt, useState(String(school))];
  const { schools, stage } = day.view.value;
  const options = schools.map(({ name }, index): [string, string] => [String(index), isolated(name)]);
  if (stage === "setup") options.push(["new", "A new school"]);
  const move = () => day.do({ move: { school, submission, to: to === "new" ? null : Number(to) } });
  return (
    <>
      <SelectField label="It is from" value={to} options={options} onChange={setTo} />
      {to !== String(school) && <Button onClick={() => attempt(move)}>Move it</Button>}
    </>
  );
}

function Changes({ submission: { replaces, changes, files, state } }: { submission: Submission }) {
  if (!replaces || state === "set aside") return null;
  return (
    <p>
      {state === "undecided" ? "It would replace" : "It replaces"} the {replaces.channel} submission of{" "}
      {timeInWords(replaces.time)}: <strong>{changesInWords(changes, files.length)}</strong>.
    </p>
  );
}

function Warnings({ verdict, findings }: EventLetterParts) {
  return <Letter accepted verdict={verdict} findings={findings} letter={[verdict, ...findings].join("\n- ")} />;
}

function changesInWords(changes: Submission["changes"], fileCount: number): string {
  const kinds = [...new Set(changes.map(({ kind }) => kind))];
  const parts = kinds.map((kind) => {
    const files = changes.filter((change) => change.kind === kind).map(({ file }) => file);
    return `${files.length === fileCount ? "all ten files" : files.join(", ")} ${kind}`;
  });
  return parts.join("; ") || "no file changed";
}
