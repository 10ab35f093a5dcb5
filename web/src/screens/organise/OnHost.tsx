import { FolderOpen, Plus, Router } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { HostListed } from "../../engine/service.gen";
import { gameOf, games } from "../../games/games";
import { Organising } from "../../host/organising";
import { newId } from "../../saved/events";
import { addressOf } from "../../shell/address";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { messageOf } from "../../ui/errors";
import { Field, FileButton, SelectField } from "../../ui/fields";
import { Name } from "../../ui/Name";
import { Refusal } from "../../ui/Warning";
import { countOf } from "../../ui/words";
import { AskName } from "./AskName";
import { Organiser } from "./organiser";

const kindOf = ({ game, format }: Pick<HostListed, "game" | "format">) => `${gameOf(game).title} ${format}`;

/** The contests of the host that served this page. */
export function OnHost() {
  const shell = useShell();
  const [{ listed, problem }, setAnswer] = useState<{ listed?: HostListed[]; problem?: string }>({});
  const [making, setMaking] = useState(false);
  const { client } = shell.get(Organising);
  const load = () =>
    client.call("GET /api/contests", {}).then(
      (listed) => setAnswer({ listed }),
      (cause: unknown) => setAnswer({ problem: messageOf(cause) }),
    );
  useEffect(() => void load(), [client.key]);
  return (
    <section class="panel stack" aria-label="On this host">
      <div class="row spread">
        <h2>
          <Router size={22} aria-hidden="true" /> On this host
        </h2>
        <div class="row">
          <Button kind="primary" icon={Plus} onClick={() => setMaking(true)}>
            New contest
          </Button>
          <FileButton
            icon={FolderOpen}
            accept=".json"
            onFiles={([file]) => file && shell.get(Organiser).importToHost(file)}
          >
            Import a contest
          </FileButton>
        </div>
      </div>
      {problem && (
        <div class="row">
          <Refusal>{problem}</Refusal>
          <Button onClick={load}>Try again</Button>
        </div>
      )}
      {listed?.length === 0 && (
        <p class="muted">Make a contest, and a class or a hall can join it from their own computers and phones.</p>
      )}
      <ul class="contest-list">
        {listed?.map((contest) => (
          <li key={contest.code}>
            <p>
              <a href={addressOf("/organise", { contest: contest.code })}>
                <Name>{contest.title}</Name>
              </a>{" "}
              <span class="muted">
                {kindOf(contest)} · {countOf(contest.entrants, "entrant")}
              </span>{" "}
              {contest.closed && <span class="tag">closed</span>}
            </p>
            <code translate={false}>{contest.code}</code>
          </li>
        ))}
      </ul>
      {making && <NewContest onClose={() => setMaking(false)} />}
    </section>
  );
}

const tournament = { game: "digiwar", format: "tournament" } as const;

function NewContest({ onClose }: { onClose: () => void }) {
  const shell = useShell();
  const kinds = [...games.map(({ id }) => ({ game: id, format: "league" as const })), tournament];
  const [form, setForm] = useState({ ...(kinds[0] ?? tournament), rules: "standard", duels: "10" });
  // A second press, after an answer that was lost, makes no second contest.
  const [request] = useState(newId);
  const make = async (title: string) => {
    const asked = { ...form, title, duels: form.format === "league" ? Number(form.duels) : undefined };
    const { code } = await shell.get(Organising).client.call("POST /api/contests", { request }, asked);
    shell.address.navigate(addressOf("/organise", { contest: code, tab: "invite" }));
  };
  return (
    <AskName title="New contest" label="Title" yes="Make the contest" onName={make} onClose={onClose}>
      <SelectField
        label="Kind"
        value={kindOf(form)}
        options={kinds.map((kind) => [kindOf(kind), kindOf(kind)] as const)}
        onChange={(chosen) => setForm({ ...form, ...kinds.find((kind) => kindOf(kind) === chosen), rules: "standard" })}
      />
      <p class="muted">
        {form.format === "league"
          ? "Everyone meets everyone, and the table moves with each hand-in."
          : "Schools bring ten digimons each and pick blind, live on a projector."}
      </p>
      <SelectField
        label="Rules"
        value={form.rules}
        options={gameOf(form.game).rules}
        onChange={(rules) => setForm({ ...form, rules })}
      />
      {form.format === "league" && (
        <Field label="Matches from each side">
          {(id) => (
            <input
              id={id}
              type="number"
              required
              value={form.duels}
              onInput={(event) => setForm({ ...form, duels: event.currentTarget.value })}
            />
          )}
        </Field>
      )}
    </AskName>
  );
}
