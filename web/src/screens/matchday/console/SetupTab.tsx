import { ArrowRight, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { digiwarRules, SettingsFields } from "../../../roster/SettingsFields";
import type { Params } from "../../../shell/address";
import { ConfirmButton } from "../../../shell/ConfirmButton";
import { useShell } from "../../../shell/shell";
import { TimeField } from "../../../shell/TimeField";
import { useAnswer } from "../../../shell/use-answer";
import { Button } from "../../../ui/Button";
import { Field, SelectField, TextField } from "../../../ui/fields";
import { Name } from "../../../ui/Name";
import { countOf } from "../../../ui/words";
import { countingOf, type DayProps, usePapers } from "../common";
import type { SetupChange } from "../event/session";
import { Fixtures } from "./Fixtures";

const legs = [
  ["2", "Two: every pair meets twice"],
  ["1", "One: every pair meets once"],
] as const;

export function SetupTab({ day }: DayProps) {
  const { engine } = useShell();
  const { attempt } = useShell().notices;
  const { setup, stage } = day.view.value;
  const started = stage !== "setup";
  const change = (changes: SetupChange) => attempt(() => day.changeSetup(changes));
  const shown = useAnswer("digiwar.settingsText", setup.settings).value ?? {};
  const changeRules = (edited: Params) => {
    const changed = Object.fromEntries(Object.entries(edited).filter(([name, value]) => value !== shown[name]));
    return change(async ({ settings }) => {
      const text = await engine.call("digiwar.settingsText", settings);
      return { settings: await engine.call("digiwar.settings", { ...text, ...changed }) };
    });
  };
  return (
    <>
      <section class="panel stack">
        <h2>The event</h2>
        <TextField label="Title" maxLength={80} value={setup.title} onCommit={(title) => change(() => ({ title }))} />
        <div class="pair">
          <TimeField
            label="Online deadline (optional)"
            value={setup.onlineDeadline}
            onCommit={(onlineDeadline) => change(() => ({ onlineDeadline }))}
          />
          <TimeField
            label="USB deadline (optional)"
            value={setup.usbDeadline}
            onCommit={(usbDeadline) => change(() => ({ usbDeadline }))}
          />
        </div>
        <fieldset class="stack" disabled={started}>
          <legend class="visually-hidden">Rules</legend>
          <div class="pair">
            <SelectField
              label="Legs"
              value={String(setup.legs)}
              options={legs}
              onChange={(count) => change(() => ({ legs: Number(count) }))}
            />
            <SelectField
              label="Rules"
              value={setup.settings.rules}
              options={digiwarRules}
              onChange={(rules) => changeRules({ rules })}
            />
          </div>
          <SettingsFields value={shown} onChange={changeRules} />
        </fieldset>
        {started && <p class="muted">The legs and the rules were fixed when the tournament started.</p>}
      </section>
      <Schools day={day} />
      <Schedule day={day} />
      {!started && (
        <a class="button button-primary onward" href="#/matchday?tab=submissions">
          Next: take in submissions <ArrowRight size={18} aria-hidden="true" />
        </a>
      )}
    </>
  );
}

function Schools({ day }: DayProps) {
  const { schools, stage } = day.view.value;
  const { attempt } = useShell().notices;
  const [typed, setTyped] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    setTyped("");
    void attempt(() => day.do({ addSchool: { name: typed } }));
  };
  return (
    <section class="panel stack">
      <h2>Schools</h2>
      <p class="muted">
        A school is added by itself when its submission is taken in. Here you choose the name that the hall sees.
      </p>
      <ul class="rows rows-of-fields">
        {schools.map((school, index) => (
          <li key={index}>
            <TextField
              label={`School ${index + 1}${countingOf(school) ? "" : " (no submission yet)"}`}
              maxLength={80}
              value={school.name}
              onCommit={(name) => attempt(() => day.do({ renameSchool: { school: index, name } }))}
            />
            {stage === "setup" && (
              <ConfirmButton
                icon={Trash2}
                label="Remove"
                question="Remove this school?"
                yes="Remove school"
                onConfirm={() => day.do({ removeSchool: { school: index } })}
              >
                <p>
                  <strong>
                    <Name>{school.name}</Name>
                  </strong>{" "}
                  leaves the event
                  {school.submissions.length > 0 && `, with ${countOf(school.submissions.length, "submission")}`}.
                </p>
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
      {stage === "setup" && (
        <form class="field-and-button" onSubmit={add}>
          <Field label="Add a school ahead of its submission">
            {(id) => (
              <input
                id={id}
                type="text"
                maxLength={80}
                autocomplete="off"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </Field>
          <Button type="submit" icon={Plus}>
            Add school
          </Button>
        </form>
      )}
    </section>
  );
}

export function Plan({ day }: DayProps) {
  const { schools, setup, board } = day.view.value;
  if (board.games === 0) return <p class="muted">The schedule appears once there are two schools.</p>;
  return (
    <p>
      {schools.length} schools and {countOf(setup.legs, "leg")}: <strong>{countOf(board.games, "game")}</strong>, and at
      most <strong>{durationInWords(board.longestSeconds)}</strong> of fights. Picks and any rematches come on top.
    </p>
  );
}

function Schedule({ day }: DayProps) {
  const papers = usePapers(day);
  return (
    <section class="panel stack">
      <h2>Schedule</h2>
      <Plan day={day} />
      {papers && papers.fixtures.length > 0 && <Fixtures fixtures={papers.fixtures} />}
    </section>
  );
}

function durationInWords(seconds: number): string {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  const parts = [countOf(Math.floor(minutes / 60), "hour"), countOf(minutes % 60, "minute")];
  return parts.filter((part) => !part.startsWith("0 ")).join(" ");
}
