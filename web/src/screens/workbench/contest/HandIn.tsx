import { ListOrdered, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { bytesOf } from "../../../engine/engine";
import { squadSize } from "../../../engine/service.gen";
import { handIn, type Verdict, zipped } from "../../../host/handing-in";
import { latestPass } from "../../../host/passes";
import type { Draft } from "../../../library/format";
import { HandInVerdict } from "../../../results/HandInVerdict";
import { addressOf } from "../../../shell/address";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { messageOf } from "../../../ui/errors";
import { TextField } from "../../../ui/fields";
import { Name } from "../../../ui/Name";
import { Refusal } from "../../../ui/Warning";
import { BotChecklist } from "../bots/BotChecklist";
import { useWorkbench } from "../state/workbench";
import type { ToolProps } from "../tools";

const fileOf = ({ name, source }: Draft) => new File([source], `${name}.java`);

/** Hands in the bot on the bench at once, or first asks which bots, where an entry can be several. */
export default function HandIn({ onClose }: ToolProps) {
  const { bench, library, shell, trials } = useWorkbench();
  const game = bench.game.value;
  const [pass] = useState(() => latestPass(game));
  const asSchool = pass?.joined?.format === "tournament";
  const most = asSchool ? squadSize : (shell.catalog.games[game]?.teamSize ?? 1);
  const [chosen, setChosen] = useState(() => (asSchool ? [] : [bench.adopt()]));
  const bots = library.bots.value.filter((bot) => bot.game === game);
  const [school, setSchool] = useState(pass?.joined?.name ?? "");
  const [{ busy, verdict, refusal }, setProgress] = useState<{ busy?: boolean; verdict?: Verdict; refusal?: string }>(
    {},
  );
  const choosing = asSchool || (most > 1 && bots.length > 1);

  async function entry(): Promise<File> {
    const drafts = bots.filter(({ id }) => chosen.includes(id));
    if (chosen.includes(bench.opened.peek().id ?? "") && bench.planProblem.peek())
      throw new Error(`Mend the plan first. ${bench.planProblem.peek()}`);
    if (asSchool) {
      const classes = drafts.map(({ name, source }) => ({ name, source }));
      const { name, archive } = await trials.runner.call("handin.pack", { school, classes });
      return new File([bytesOf(archive)], name);
    }
    const files = drafts.map(fileOf);
    // Folders keep two classes of one name apart.
    return files[0] && files.length === 1
      ? files[0]
      : zipped(
          "team",
          files.map((file, at) => [`${at + 1}/${file.name}`, file]),
        );
  }

  async function send(): Promise<void> {
    if (!pass) return;
    setProgress({ busy: true });
    try {
      void bench.keepVersion();
      setProgress({ verdict: await handIn(pass, await entry()) });
    } catch (cause) {
      setProgress({ refusal: messageOf(cause) });
    }
  }

  useEffect(() => {
    if (asSchool) setChosen(bots.slice(0, most).map(({ id }) => id));
    else if (!choosing) void send();
  }, []);

  if (!pass?.joined) return null;
  const received = verdict && "receipt" in verdict;
  const ready = asSchool ? chosen.length === most : chosen.length > 0 && chosen.length <= most;
  const actions = (
    <>
      <a class="button button-plain" href={addressOf("/contest", { code: pass.code })}>
        <ListOrdered size={18} aria-hidden="true" /> See the contest
      </a>
      {!received && (choosing || refusal) ? (
        <Button kind="primary" icon={Upload} disabled={busy || !ready} onClick={send}>
          {refusal && !choosing ? "Try again" : "Hand in"}
        </Button>
      ) : (
        <Button kind="primary" onClick={onClose}>
          Back to the code
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Hand in" onClose={onClose} actions={actions}>
      <div class="stack">
        <p>
          To{" "}
          <strong>
            <Name>{pass.joined.title}</Name>
          </strong>
          , as{" "}
          <strong>
            <Name>{pass.joined.name}</Name>
          </strong>
          .
        </p>
        {busy && (
          <p class="row" role="status">
            Checking… <progress aria-label="Checking" />
          </p>
        )}
        {refusal && <Refusal>{refusal}</Refusal>}
        {verdict && <HandInVerdict verdict={verdict} />}
        {choosing && !received && (
          <>
            <p class="muted">
              {asSchool
                ? `A school hands in ${most} digimons. Each file's package line is set for you.`
                : "One digimon stands for both. Of two, the first by name starts the fight."}
            </p>
            {asSchool && <TextField label="School, for the package's name" value={school} onCommit={setSchool} />}
            <BotChecklist bots={bots} chosen={chosen} most={most} onChange={setChosen} />
          </>
        )}
      </div>
    </Dialog>
  );
}
