import { strToU8, zipSync } from "fflate";
import { Download, Globe, Mail, MonitorPlay, Sheet } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PutOnShow } from "../../broadcast/PutOnShow";
import { Cancelled } from "../../engine/engine";
import type { PublishNaming } from "../../engine/service.gen";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { download, fileNameOf } from "../../ui/files";
import { Name } from "../../ui/Name";
import { Warning } from "../../ui/Warning";
import { type ContestProps, fileStem, useAsked } from "./parts";
import { publish } from "./publish";
import { useWhichTable } from "./WhichTable";

/** It makes Excel and Notepad read accented names as they are. */
const byteOrderMark = "\uFEFF";

export function Send({ contest }: ContestProps) {
  const { attempt } = useShell().notices;
  const { which, standings, picker } = useWhichTable(contest);
  const latest = contest.view.value.standings;
  const ready = latest.settled && latest.table.length > 1;
  const stem = [fileStem(contest), standings.label && fileNameOf(standings.label)].filter(Boolean).join("-");
  const saveReports = async () => {
    const files: Record<string, Uint8Array> = {};
    const taken = new Set<string>();
    for (const { name, text } of await contest.ask("contest.letters", which)) {
      let file = fileNameOf(name);
      while (taken.has(file.toLowerCase())) file += "_";
      taken.add(file.toLowerCase());
      files[`${file}.txt`] = strToU8(byteOrderMark + text);
    }
    download(`${stem}-reports.zip`, zipSync(files), "application/zip");
  };
  const saveGradebook = async () =>
    download(`${stem}.csv`, byteOrderMark + (await contest.ask("contest.gradebook", which)), "text/csv");
  return (
    <>
      {!ready && (
        <Warning>{latest.settled ? "There is no table yet." : "Some pairings are still to be played."}</Warning>
      )}
      {picker && <div class="row">{picker}</div>}
      <div class="send">
        <section class="panel stack">
          <h2>
            <Mail size={20} aria-hidden="true" /> A report for each entrant
          </h2>
          <p class="muted">
            One text file each, to forward: their place, results by opponent, and any problem or fault with its line.
          </p>
          <Button icon={Download} disabled={!standings.settled} onClick={() => attempt(saveReports)}>
            Save the reports
          </Button>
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
        <Publish contest={contest} ready={ready} />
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
            disabled={!ready}
          />
        </section>
      </div>
    </>
  );
}

const namings = [
  ["names", "Names"],
  ["initials", "Initials"],
  ["aliases", "Aliases"],
] as const;

export function Publish({ contest, ready }: ContestProps & { ready: boolean }) {
  const shell = useShell();
  const [naming, setNaming] = useState<PublishNaming>("names");
  const [done, setDone] = useState<number>();
  const outline = useAsked(contest, "contest.publish", ready && naming !== "names" ? naming : undefined);
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  const start = async () => {
    run.current = new AbortController();
    setDone(0);
    try {
      download(
        `${fileStem(contest)}-site.zip`,
        await publish(shell, [...contest.lines], naming, run.current.signal, setDone),
        "application/zip",
      );
    } catch (cause) {
      if (!(cause instanceof Cancelled)) throw cause;
    } finally {
      setDone(undefined);
    }
  };
  return (
    <section class="panel stack">
      <h2>
        <Globe size={20} aria-hidden="true" /> A results site
      </h2>
      <p class="muted">
        The latest table, every game and the matches to watch, for any web space. It holds no source and no printed
        lines.
      </p>
      <Segmented label="Entrants are shown by" value={naming} options={namings} onChange={setNaming} />
      {outline && (
        <details>
          <summary>Who is who (this is not published)</summary>
          <table class="table" aria-label="Who is who">
            <tbody>
              {outline.key.map(({ name, shown }) => (
                <tr key={name}>
                  <th scope="row">
                    <Name>{name}</Name>
                  </th>
                  <td>
                    <Name>{shown}</Name>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      <div class="row">
        {done === undefined ? (
          <Button icon={Download} disabled={!ready} onClick={() => shell.notices.attempt(start)}>
            Publish as a ZIP
          </Button>
        ) : (
          <Button onClick={() => run.current?.abort()}>Cancel</Button>
        )}
        {done !== undefined && <progress aria-label="Recording the matches" value={done} />}
      </div>
    </section>
  );
}
