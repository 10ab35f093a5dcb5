import { ArrowLeft, CircleCheck, Download, MonitorPlay, Pencil, Trash2 } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../games/games";
import { Organising } from "../../host/organising";
import { addressOf } from "../../shell/address";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { Button, IconButton } from "../../ui/Button";
import { isolated, Name } from "../../ui/Name";
import { Alarm, Warning } from "../../ui/Warning";
import { AskName } from "./AskName";
import type { OpenContest } from "./contest";
import { Entries } from "./Entries";
import { Invite } from "./Invite";
import { LocalLeague } from "./local";
import { Organiser } from "./organiser";
import { type ContestProps, exportContest } from "./parts";
import { RemoteContest } from "./remote";
import { Send } from "./Send";
import { TableTab } from "./TableTab";
import { TournamentTab } from "./TournamentTab";

function tabsOf(contest: OpenContest): { id: string; label: string; Body: ComponentType<ContestProps> }[] {
  const league = contest.view.peek().format === "league";
  return [
    ...(contest instanceof RemoteContest ? [{ id: "invite", label: "Invite", Body: Invite }] : []),
    { id: "entries", label: "Entries", Body: Entries },
    { id: "table", label: "Table", Body: league ? TableTab : TournamentTab },
    ...(league ? [{ id: "send", label: "Send results", Body: Send }] : []),
  ];
}

export function Contest({ contest }: ContestProps) {
  const { title, standings } = contest.view.value;
  const tabs = tabsOf(contest);
  const [first] = useState(standings.table.length > 1 ? "table" : undefined);
  const wanted = useShell().address.route.value.params.tab ?? first;
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  useEffect(() => {
    document.title = `${isolated(title)} · Bot Arena`;
    return () => {
      if (location.hash.startsWith("#/organise")) document.title = "Organise · Bot Arena";
    };
  }, [title]);
  return (
    <>
      <Heading contest={contest} />
      {contest instanceof RemoteContest && <Connection contest={contest} />}
      <nav class="step-tabs" aria-label="Steps">
        {tabs.map(({ id, label }) => (
          <a
            key={id}
            href={addressOf("/organise", { ...contest.place, tab: id })}
            aria-current={id === tab?.id ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {tab && <tab.Body contest={contest} />}
    </>
  );
}

function Connection({ contest }: { contest: RemoteContest }) {
  const [reachable, lost] = [useShell().get(Organising).reachable.value, contest.lost.value];
  if (reachable && !lost) return null;
  return (
    <div role="alert">
      <Warning>
        {lost ??
          "The host is not answering. If it has stopped, start it again: it has everything that it acknowledged."}{" "}
        This page shows the contest as it last was.
      </Warning>
    </div>
  );
}

function Heading({ contest }: ContestProps) {
  const shell = useShell();
  const { attempt } = shell.notices;
  const { title, game, format, rules, closed, frozen } = contest.view.value;
  const [renaming, setRenaming] = useState(false);
  const unsaved = contest instanceof LocalLeague && contest.unsaved.value;
  const discard = async () => {
    await contest.discard();
    shell.get(Organiser).forget(contest.place);
    shell.address.navigate("#/organise");
  };
  return (
    <>
      <div class="contest-head">
        <a class="button button-quiet button-icon" href="#/organise" aria-label="All contests" title="All contests">
          <ArrowLeft size={18} aria-hidden="true" />
        </a>
        <div>
          <h1>
            <Name>{title}</Name>
          </h1>
          <p class="muted">
            {gameOf(game).title} {format}, {rules} rules {closed && <span class="tag">closed</span>}{" "}
            {frozen && <span class="tag">frozen</span>}
          </p>
        </div>
        <IconButton icon={Pencil} label="Change the title" onClick={() => setRenaming(true)} />
        <div class="row">
          {contest instanceof LocalLeague && !unsaved && (
            <span class="entry-state entry-state-good">
              <CircleCheck size={16} aria-hidden="true" /> Saved
            </span>
          )}
          {contest instanceof RemoteContest && (
            <a
              class={format === "league" ? "button button-plain" : "button button-primary"}
              href={addressOf("/matchday", contest.place)}
            >
              <MonitorPlay size={18} aria-hidden="true" /> {format === "league" ? "Projector" : "Console"}
            </a>
          )}
          <Button icon={Download} onClick={() => attempt(() => exportContest(contest))}>
            Export
          </Button>
          <ConfirmButton
            icon={Trash2}
            label="Delete"
            question="Delete this contest?"
            yes="Delete contest"
            onConfirm={discard}
          >
            <p>It goes for good, with its entries and results. A file that you exported is not affected.</p>
          </ConfirmButton>
        </div>
      </div>
      {unsaved && (
        <Alarm onRetry={() => attempt(() => contest.saveAgain())}>
          <strong>The league is not being saved.</strong> {unsaved} Export it before you leave it.
        </Alarm>
      )}
      {renaming && (
        <AskName
          title="Change the title"
          label="Title"
          value={title}
          yes="Change"
          onName={(title) => contest.do("retitle", { title })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
