import { Download, Package } from "lucide-preact";
import { useState } from "preact/hooks";
import { bytesOf } from "../../../engine/engine";
import { squadSize } from "../../../engine/service.gen";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { messageOf } from "../../../ui/errors";
import { Field } from "../../../ui/fields";
import { download } from "../../../ui/files";
import { Refusal } from "../../../ui/Warning";
import { useWorkbench } from "../state/workbench";
import { BotChecklist } from "./BotChecklist";

/** Packs ten digimons for a match day, once they pass the organiser's own check. */
export default function Submission({ onClose }: { onClose: () => void }) {
  const { library, bench, trials } = useWorkbench();
  const digimons = library.bots.value.filter((bot) => bot.game === bench.game.value);
  const [school, setSchool] = useState("");
  const [chosen, setChosen] = useState(digimons.slice(0, squadSize).map((bot) => bot.id));
  const [packing, setPacking] = useState(false);
  const [refusal, setRefusal] = useState("");
  const [packed, setPacked] = useState<{ name: string; letter: string }>();
  if (packed) return <Receipt {...packed} onClose={onClose} />;

  async function pack() {
    const classes = digimons.filter((bot) => chosen.includes(bot.id)).map(({ name, source }) => ({ name, source }));
    setPacking(true);
    try {
      const { name, archive, accepted, letter } = await trials.runner.call("handin.pack", { school, classes });
      if (!accepted) return setRefusal(letter);
      download(name, bytesOf(archive), "application/zip");
      setPacked({ name, letter });
    } catch (cause) {
      setRefusal(messageOf(cause));
    } finally {
      setPacking(false);
    }
  }

  const actions = (
    <Button
      kind="primary"
      icon={Package}
      disabled={packing || chosen.length !== squadSize || !school.trim()}
      onClick={pack}
    >
      {packing ? "Checking…" : "Check and download"}
    </Button>
  );
  return (
    <Dialog title="School submission" onClose={onClose} actions={actions}>
      <div class="stack">
        {refusal && <Refusal listing>{refusal}</Refusal>}
        <p class="muted">A school hands in {squadSize} digimons in one ZIP. Each file's package line is set for you.</p>
        <Field label="School">
          {(id) => (
            <input id={id} type="text" value={school} onInput={(event) => setSchool(event.currentTarget.value)} />
          )}
        </Field>
        <BotChecklist bots={digimons} chosen={chosen} most={squadSize} onChange={setChosen} />
        {digimons.length < squadSize && (
          <p>You need {squadSize - digimons.length} more. Write them, or import your team's files.</p>
        )}
      </div>
    </Dialog>
  );
}

function Receipt({ name, letter, onClose }: { name: string; letter: string; onClose: () => void }) {
  const actions = (
    <Button
      kind="primary"
      icon={Download}
      onClick={() => download(name.replace(/\.zip$/, "-fingerprints.txt"), letter)}
    >
      Download the fingerprints
    </Button>
  );
  return (
    <Dialog title="Ready to hand in" onClose={onClose} actions={actions}>
      <div class="stack">
        <p>
          Send {name} to the organiser, and bring these fingerprints on the day. They show that the files are yours.
        </p>
        <p class="listing">{letter}</p>
      </div>
    </Dialog>
  );
}
