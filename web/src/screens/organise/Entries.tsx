import { CircleAlert, CircleCheck, Copy, History, Plus, TriangleAlert, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ContestEntrantView, ContestView } from "../../engine/service.gen";
import { Problems } from "../../results/EntrantReport";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import { isolated, Name } from "../../ui/Name";
import { countOf } from "../../ui/words";
import { AskName, FormDialog } from "./AskName";
import { EntrantDialog } from "./EntrantDialog";
import { type ContestProps, DropZone } from "./parts";
import { RemoteContest } from "./remote";

export function Entries({ contest }: ContestProps) {
  const view = contest.view.value;
  const [open, setOpen] = useState<string>();
  const [adding, setAdding] = useState<"entrant" | "built-in">();
  const [league, hosted] = [view.format === "league", contest instanceof RemoteContest];
  const entrant = view.entrants.find(({ id }) => id === open);
  return (
    <>
      {league && !view.closed && (
        <DropZone>
          {hosted
            ? "Hand-ins appear below as they arrive. For anyone who cannot reach the host, drop their files here."
            : "Drop the next download here, or one pupil's late file. Only the pairings that change are played again."}
        </DropZone>
      )}
      <section class="panel stack">
        <div class="row spread">
          <h2>{countOf(view.entrants.length, league ? "entrant" : "school")}</h2>
          {!view.closed && (
            <div class="row">
              {hosted && (
                <Button icon={UserPlus} onClick={() => setAdding("entrant")}>
                  {league ? "Add an entrant" : "Add a school"}
                </Button>
              )}
              {league && (
                <Button icon={Plus} onClick={() => setAdding("built-in")}>
                  Add a built-in
                </Button>
              )}
            </div>
          )}
        </div>
        {!league && (
          <p class="muted">
            A school hands in and picks through its link, which you give it under Manage. The console takes archives and
            picks at this computer too, and is where you decide on a late one.
          </p>
        )}
        <ul class="entries" aria-label="Entrants">
          {view.entrants
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((entrant) => (
              <li key={entrant.id} aria-label={isolated(entrant.name)}>
                <strong>
                  <Name>{entrant.name}</Name>
                </strong>
                <Standing entrant={entrant} view={view} />
                <Button aria-label={`Manage ${isolated(entrant.name)}`} onClick={() => setOpen(entrant.id)}>
                  Manage
                </Button>
              </li>
            ))}
        </ul>
      </section>
      {entrant && <EntrantDialog contest={contest} entrant={entrant} onClose={() => setOpen(undefined)} />}
      {adding === "built-in" && <AddBuiltIn contest={contest} onClose={() => setAdding(undefined)} />}
      {adding === "entrant" && (
        <AskName
          title={league ? "Add an entrant" : "Add a school"}
          label="Name"
          yes="Add"
          onName={(name) => contest.do("add", { name })}
          onClose={() => setAdding(undefined)}
        >
          <p class="muted">Then give them their link: choose Manage, and New link.</p>
        </AskName>
      )}
    </>
  );
}

function Standing({
  entrant: { version, problems, alike, example, faultsAgainst, handIns },
  view,
}: {
  entrant: ContestEntrantView;
  view: ContestView;
}) {
  const [Icon, tone, words] =
    version === 0
      ? [CircleAlert, "bad", view.format === "league" ? "Sits out" : "Nothing counts yet"]
      : problems.length > 0
        ? [History, "open", `Version ${version} plays on`]
        : [CircleCheck, "good", `Version ${version}`];
  const twins = view.entrants.filter(({ id }) => alike.includes(id)).map(({ name }) => isolated(name));
  const like = example
    ? `the example ${example}`
    : twins.slice(0, 5).join(", ") + (twins.length > 5 ? ` and ${twins.length - 5} more` : "");
  return (
    <div>
      <p class={`entry-state entry-state-${tone}`}>
        <Icon size={16} aria-hidden="true" /> {words} {handIns.at(-1)?.late && <span class="tag">late</span>}
      </p>
      {problems.length > 0 && <Problems problems={problems} />}
      {faultsAgainst > 0 && (
        <p class="entry-state entry-state-bad">
          <TriangleAlert size={16} aria-hidden="true" /> Has faults against {countOf(faultsAgainst, "opponent")}
        </p>
      )}
      {like && (
        <p class="entry-state entry-state-open">
          <Copy size={16} aria-hidden="true" /> The same code as {like}
        </p>
      )}
    </div>
  );
}

function AddBuiltIn({ contest, onClose }: ContestProps & { onClose: () => void }) {
  const names = useShell().catalog.builtIns[contest.view.value.game]?.map(({ name }) => name) ?? [];
  const [name, setName] = useState(names[0] ?? "");
  const add = async () => contest.do("download", await contest.ask("contest.builtIn", name));
  return (
    <FormDialog title="Add a built-in" yes="Add" onSubmit={add} onClose={onClose}>
      <p class="muted">It plays as an entrant, and gives the class a mark to beat.</p>
      <SelectField
        label="Built-in"
        value={name}
        options={names.map((name) => [name, name] as const)}
        onChange={setName}
      />
    </FormDialog>
  );
}
