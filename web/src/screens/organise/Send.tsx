import { Download, Mail, MonitorPlay, Sheet } from "lucide-preact";
import { PutOnShow } from "../../broadcast/PutOnShow";
import { Publish } from "../../results/Publish";
import { RecordingButton } from "../../results/RecordingButton";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { download, downloadCSV, fileNameOf } from "../../ui/files";
import { Warning } from "../../ui/Warning";
import { zipLetters } from "./letters";
import { type ContestProps, fileStem } from "./parts";
import { useWhichTable } from "./WhichTable";

export function Send({ contest }: ContestProps) {
  const shell = useShell();
  const { attempt } = shell.notices;
  const { which, standings, picker } = useWhichTable(contest);
  const { title, standings: latest, frozen, waiting } = contest.view.value;
  const ready = latest.settled && latest.table.length > 1;
  const stem = [fileStem(contest), standings.label && fileNameOf(standings.label)].filter(Boolean).join("-");
  const saveReports = async (signal: AbortSignal, onProgress: (done: number) => void) => {
    const letters = await contest.ask("contest.letters", which);
    download(`${stem}-reports.zip`, await zipLetters(shell, letters, signal, onProgress), "application/zip");
  };
  const saveGradebook = async () => downloadCSV(`${stem}.csv`, await contest.ask("contest.gradebook", which));
  return (
    <>
      {frozen && (
        <Warning>The table is frozen. The show reveals what is behind the freeze, and a results site does not.</Warning>
      )}
      {waiting > 0 && <Warning>Some pairings are still to be played.</Warning>}
      {!frozen && latest.table.length < 2 && <Warning>There is no table yet.</Warning>}
      {picker && <div class="row">{picker}</div>}
      <div class="send">
        <section class="panel stack">
          <h2>
            <Mail size={20} aria-hidden="true" /> A report for each entrant
          </h2>
          <p class="muted">
            One text file each, to forward: their place, results by opponent, and any problem or fault with its line.
            Their worst loss comes with it, as a match to watch.
          </p>
          <RecordingButton disabled={!standings.settled} save={saveReports}>
            Save the reports
          </RecordingButton>
        </section>
        <section class="panel stack">
          <h2>
            <Sheet size={20} aria-hidden="true" /> For the gradebook
          </h2>
          <p class="muted">The table as a spreadsheet, with a row for those who sat out too.</p>
          <Button icon={Download} disabled={!standings.settled} onClick={() => attempt(saveGradebook)}>
            Save as CSV
          </Button>
        </section>
        <Publish title={title} ready={ready} exported={async () => (await contest.exported()).text} />
        <section class="panel stack">
          <h2>
            <MonitorPlay size={20} aria-hidden="true" /> A show for the lesson
          </h2>
          <p class="muted">
            The latest table on a projector. Everyone is seen early, then the leaders' matches, then the places from
            last to first.
          </p>
          <PutOnShow
            plan={(minutes) => contest.ask("contest.show", { minutes })}
            contest={contest.place.contest}
            disabled={frozen ? waiting > 0 : !ready}
          />
        </section>
      </div>
    </>
  );
}
