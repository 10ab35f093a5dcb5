import { Download, Merge, Pencil, Split, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ContestEntrantView, ContestHandInView } from "../../engine/service.gen";
import { EntrantLink } from "../../host/EntrantLink";
import { useShell } from "../../shell/shell";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, SelectField } from "../../ui/fields";
import { download } from "../../ui/files";
import { isolated, Name } from "../../ui/Name";
import { timeInWords } from "../../ui/words";
import { AskName, FormDialog } from "./AskName";
import type { ContestProps } from "./parts";
import { RemoteContest } from "./remote";

interface Props extends ContestProps {
  entrant: ContestEntrantView;
  onClose: () => void;
}

const changes = { Rename, Merge: MergeInto, Split: SplitOff, Remove };

/** An entrant's hand-ins, and all that the organiser can do to it. */
export function EntrantDialog({ contest, entrant, onClose }: Props) {
  const { attempt } = useShell().notices;
  const [changing, setChanging] = useState<keyof typeof changes>();
  if (changing) {
    const Change = changes[changing];
    return <Change contest={contest} entrant={entrant} onClose={() => setChanging(undefined)} />;
  }
  const { format, entrants } = contest.view.value;
  const save = async (handIn: number) => {
    const file = await contest.source(entrant.id, handIn);
    download(file.name, file);
  };
  const actions = (
    <>
      <Button icon={Pencil} onClick={() => setChanging("Rename")}>
        Rename
      </Button>
      {format === "league" && entrants.length > 1 && (
        <Button icon={Merge} onClick={() => setChanging("Merge")}>
          Merge
        </Button>
      )}
      {format === "league" && entrant.handIns.length > 1 && (
        <Button icon={Split} onClick={() => setChanging("Split")}>
          Split
        </Button>
      )}
      <Button kind="danger" icon={Trash2} onClick={() => setChanging("Remove")}>
        Remove
      </Button>
    </>
  );
  return (
    <Dialog title={isolated(entrant.name)} onClose={onClose} actions={actions}>
      {contest instanceof RemoteContest && (
        <div class="row spread entrant-link">
          <p class="muted">A link is their way in, on any device.</p>
          <EntrantLink code={contest.code} id={entrant.id} name={entrant.name} />
        </div>
      )}
      {entrant.handIns.length === 0 && <p class="muted">Nothing has been handed in.</p>}
      <ul class="contest-list" aria-label="Hand-ins">
        {entrant.handIns.toReversed().map((handIn) => (
          <li key={handIn.number}>
            <div>
              <HandIn handIn={handIn} />
              {handIn.notes.map((note) => (
                <p key={note} class="muted">
                  {note}
                </p>
              ))}
            </div>
            {handIn.hasSource && (
              <IconButton
                icon={Download}
                label={`Save ${isolated(handIn.file)}`}
                onClick={() => attempt(() => save(handIn.number))}
              />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function HandIn({ handIn: { version, download, at, file } }: { handIn: ContestHandInView }) {
  return (
    <span>
      <strong>{version > 0 ? `Version ${version}` : "Could not play"}</strong> ·{" "}
      {download && (
        <>
          <Name>{download}</Name> ·{" "}
        </>
      )}
      {timeInWords(at)}
      <span class="muted lot-file">
        <Name>{file}</Name>
      </span>
    </span>
  );
}

function Rename({ contest, entrant: { id, name }, onClose }: Props) {
  return (
    <AskName
      title={`Rename ${isolated(name)}`}
      label="Name"
      value={name}
      yes="Rename"
      onName={(name) => contest.do("rename", { entrant: id, name })}
      onClose={onClose}
    >
      <p class="muted">No result changes, and their work is still known as theirs.</p>
    </AskName>
  );
}

function MergeInto({ contest, entrant, onClose }: Props) {
  const others = contest.view.value.entrants.filter(({ id }) => id !== entrant.id);
  const [into, setInto] = useState("");
  const merge = async () => {
    if (!into) throw new Error("Choose who they are.");
    await contest.do("merge", { from: entrant.id, into });
  };
  const options = [["", "Choose…"] as const, ...others.map(({ id, name }) => [id, isolated(name)] as const)];
  return (
    <FormDialog title={`Merge ${isolated(entrant.name)}`} yes="Merge" onSubmit={merge} onClose={onClose}>
      <SelectField label="Is the same person as" value={into} options={options} onChange={setInto} />
      <p class="muted">
        That entrant keeps their name, and gets the hand-ins of both. The latest that can play counts.
        {contest instanceof RemoteContest && " Only their own link goes on working."}
      </p>
    </FormDialog>
  );
}

function SplitOff({ contest, entrant, onClose }: Props) {
  const [handIns, setHandIns] = useState<number[]>([]);
  const split = (name: string) => contest.do("split", { entrant: entrant.id, handIns, name });
  return (
    <AskName
      title={`Split ${isolated(entrant.name)}`}
      label="The other person's name"
      yes="Split"
      onName={split}
      onClose={onClose}
    >
      <fieldset class="lot-choices">
        <legend>The hand-ins that are theirs</legend>
        {entrant.handIns.toReversed().map((handIn) => (
          <Checkbox
            key={handIn.number}
            label={<HandIn handIn={handIn} />}
            checked={handIns.includes(handIn.number)}
            onChange={(theirs) =>
              setHandIns(theirs ? [...handIns, handIn.number] : handIns.filter((number) => number !== handIn.number))
            }
          />
        ))}
      </fieldset>
    </AskName>
  );
}

function Remove({ contest, entrant: { id, name }, onClose }: Props) {
  return (
    <FormDialog
      title={`Remove ${isolated(name)}?`}
      yes="Remove"
      onSubmit={() => contest.do("remove", { entrant: id })}
      onClose={onClose}
    >
      <p>
        {contest.view.value.format === "league"
          ? "Their entries and pairings leave the table, and this cannot be undone. Earlier tables stay as they are."
          : "Their submissions go too, and this cannot be undone. Once the tournament has started, withdraw them in the console instead."}
      </p>
    </FormDialog>
  );
}
