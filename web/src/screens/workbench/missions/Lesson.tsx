import { CopyPlus, Lightbulb, Link, RotateCcw, Star } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { copyText } from "../../../ui/clipboard";
import { Name } from "../../../ui/Name";
import type { Mission } from "../methods";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "../understand/Scrolling";
import { Code, Inline, Prose } from "./Prose";

export default function Lesson() {
  const { missions, bench } = useWorkbench();
  const mission = missions.current.value;
  return mission ? <Page key={bench.opened.value.key} mission={mission} /> : null;
}

function Page({ mission }: { mission: Mission }) {
  const { missions, opening, shell, trials } = useWorkbench();
  const { notify, complain } = shell.notices;
  const earned = missions.starsOf(mission);
  useEffect(() => trials.reveal(), []);
  const copyLink = () =>
    copyText(opening.linkTo(mission)).then(() => notify("Copied a link to this mission, without your code."), complain);
  return (
    <Scrolling label="Lesson" class="panel mission-page">
      <header>
        <h2>
          <Name>{mission.title}</Name>
        </h2>
        <p class="muted">{mission.teaches}</p>
      </header>
      <p class="mission-goal-again" dir="auto">
        <Inline text={mission.goal} />
      </p>
      <Prose text={mission.lesson} />
      <h3>Stars</h3>
      <ol class="mission-levels">
        {mission.stars.map(({ goal }, index) => (
          <li key={index}>
            <Star
              size={16}
              class={index < earned ? "mission-earned" : undefined}
              role="img"
              aria-label={index < earned ? "Earned" : "Not earned yet"}
            />
            <span dir="auto">
              <Inline text={goal} />
            </span>
          </li>
        ))}
      </ol>
      <Hints mission={mission} />
      {earned > 0 && mission.answer && (
        <details>
          <summary>A model answer, for every star</summary>
          <Code source={mission.answer} />
        </details>
      )}
      <footer class="mission-actions">
        <Button kind="quiet" icon={RotateCcw} onClick={() => missions.startAgain()}>
          Start again
        </Button>
        <Button kind="quiet" icon={CopyPlus} onClick={() => missions.keepAsBot()}>
          Keep as a bot
        </Button>
        <Button kind="quiet" icon={Link} onClick={copyLink}>
          Copy link
        </Button>
      </footer>
    </Scrolling>
  );
}

function Hints({ mission }: { mission: Mission }) {
  const { missions } = useWorkbench();
  const list = useRef<HTMLDivElement>(null);
  const earned = missions.starsOf(mission);
  const hints = mission.hints
    .slice(0, missions.progress.value?.hints)
    .map((text, index) => ({ text, title: `Hint ${index + 1} of ${mission.hints.length}` }));
  const forStar = missions.starHinted.value && mission.stars[earned]?.hint;
  if (forStar) hints.push({ text: forStar, title: `Hint for star ${earned + 1}` });
  // The newest takes the focus, so that it is scrolled to and read out.
  useEffect(() => {
    if (missions.hintsAsked.value > 0) list.current?.querySelector<HTMLElement>("section:last-of-type")?.focus();
  }, [missions.hintsAsked.value]);
  return (
    <div ref={list} class="mission-hints">
      {hints.map(({ text, title }) => (
        <section key={title} tabIndex={-1}>
          <h3>{title}</h3>
          <Prose text={text} />
        </section>
      ))}
      {missions.hasHint.value && (
        <Button icon={Lightbulb} onClick={() => missions.hint()}>
          {earned > 0 ? "A hint for the next star" : hints.length > 0 ? "Another hint" : "A hint"}
        </Button>
      )}
    </div>
  );
}
