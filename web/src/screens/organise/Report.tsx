import { ClipboardCopy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Cancelled } from "../../engine/engine";
import type { ContestMatchRef } from "../../engine/service.gen";
import type { Match } from "../../engine/types";
import { EntrantReport } from "../../results/EntrantReport";
import { meanInWords } from "../../results/LeagueTable";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { isolated, Name } from "../../ui/Name";
import { Screening } from "../../viewer/Screening";
import { type ContestProps, useAsked } from "./parts";

export function Report({ contest, table, entrant }: ContestProps & { table: number; entrant: string }) {
  const { attempt, notify } = useShell().notices;
  const view = contest.view.value;
  const report = useAsked(contest, "contest.report", { table, entrant });
  const [watched, setWatched] = useState<Watched>();
  if (!report) return null;
  const copy = async () => {
    await copyText(report.letter);
    notify(`Copied the report for ${isolated(report.name)}, in words that can be forwarded.`);
  };
  return (
    <>
      <div class="row spread">
        <div>
          <h2>
            <Name>{report.name}</Name>
          </h2>
          {report.row && (
            <p class="muted">
              Place {report.row.place} · {view.measure} {meanInWords(report.row.mean, view)} · Version{" "}
              {report.row.version}
            </p>
          )}
        </div>
        <Button icon={ClipboardCopy} onClick={() => attempt(copy)}>
          Copy report
        </Button>
      </div>
      <EntrantReport
        report={report}
        measure={view}
        onWatch={({ opponent, number, turn }) =>
          setWatched({
            title: `${isolated(report.name)} v ${isolated(opponent.name)}`,
            match: { table, ids: [report.id, opponent.id], number },
            turn,
          })
        }
      />
      {watched && <MatchDialog contest={contest} watched={watched} onClose={() => setWatched(undefined)} />}
    </>
  );
}

interface Watched {
  title: string;
  match: ContestMatchRef;
  turn?: number;
}

/** The match is played again on an engine of its own, which closing stops. */
function MatchDialog({ contest, watched, onClose }: ContestProps & { watched: Watched; onClose: () => void }) {
  const shell = useShell();
  const [match, setMatch] = useState<Match>();
  useEffect(() => {
    const engine = shell.newEngine();
    let open = true;
    contest
      .ask("contest.match", watched.match)
      .then(async (job) => open && setMatch(await engine.call("contest.record", job)))
      .catch((cause: unknown) => {
        if (cause instanceof Cancelled) return;
        shell.notices.complain(cause);
        onClose();
      })
      .finally(() => engine.stop());
    return () => {
      open = false;
      engine.stop();
    };
  }, [watched]);
  return (
    <Dialog wide title={watched.title} onClose={onClose}>
      {match ? <Screening match={match} turn={watched.turn} /> : <p role="status">Playing the match again…</p>}
    </Dialog>
  );
}
