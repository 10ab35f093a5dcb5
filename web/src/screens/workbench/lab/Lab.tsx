import { CircleStop, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Question } from "../../../engine/types";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Refusal, Warning } from "../../../ui/Warning";
import type { ToolProps } from "../tools";
import type { Experiment, Opener } from "./experiment";
import "./lab.css";

interface Props<M extends Opener, Choices> extends ToolProps {
  title: string;
  experiment: Experiment<M, Choices>;
  /** What Start asks. Without it there is nothing to start. */
  question?: Question<M>;
  form: ComponentChildren;
  /** Buttons for the result. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** What the lab's tools share: a form that ends in Start, the progress, and the result under it. */
export function Lab<M extends Opener, Choices>(props: Props<M, Choices>) {
  const { title, experiment, question, form, actions, children, onClose } = props;
  const run = experiment.run.value;
  const playing = run?.state === "playing";
  const current = question !== undefined && experiment.answers(question);
  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      <div class="stack lab">
        <div class="lab-form">
          {form}
          <Button
            kind={playing || (current && run?.state === "done") ? "plain" : "primary"}
            icon={playing ? CircleStop : Play}
            disabled={!playing && !question}
            onClick={() => (playing ? experiment.cancel() : question && experiment.start(question))}
          >
            {playing ? "Cancel" : "Start"}
          </Button>
        </div>
        {playing && (
          <div class="lab-progress">
            <progress aria-label="Matches played" value={run.progress} />
            <span class="muted">{run.timeLeft}</span>
          </div>
        )}
        {run?.state === "cancelled" && (
          <p class="muted" role="status">
            Cancelled before the end, so there is no result to rely on.
          </p>
        )}
        {run?.problem && <Refusal listing>{run.problem}</Refusal>}
        {run?.report && !current && (
          <Warning>The code or the choices have changed since this began. Press Start to go again.</Warning>
        )}
        {run?.faults?.map(({ turn, text, fault }, index) => (
          <Warning key={index}>
            {text}{" "}
            <span class="muted">
              · {fault?.line && `line ${fault.line}, `}turn {turn} of a trial match
            </span>
          </Warning>
        ))}
        {children}
      </div>
    </Dialog>
  );
}
