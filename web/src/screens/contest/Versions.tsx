import { CodeXml, Download } from "lucide-preact";
import type { ContestEntrantView } from "../../engine/service.gen";
import { IconButton } from "../../ui/Button";
import { download } from "../../ui/files";
import { Name } from "../../ui/Name";
import { timeInWords } from "../../ui/words";
import { useVisit } from "./visit";

/** All that an entrant has handed in, to download or to open in the workbench. */
export function Versions({ own }: { own: ContestEntrantView }) {
  const visit = useVisit();
  const save = (number: number) =>
    visit.shell.notices.attempt(async () => {
      const place = { code: visit.code, id: own.id, number };
      const file = await visit.entrant.client.download("GET /api/contests/{code}/entrants/{id}/entry", place);
      download(file.name, file);
    });
  if (own.handIns.length === 0) return null;
  return (
    <details>
      <summary>Your versions</summary>
      <ul class="hosted-list" aria-label="Your versions">
        {own.handIns.toReversed().map(({ number, version, file, at, fingerprint, hasSource }) => {
          const called = version > 0 ? `version ${version}` : `the broken hand-in of ${timeInWords(at)}`;
          const open = () => visit.shell.address.navigate(visit.inWorkbench({ handIn: String(number) }));
          return (
            <li key={number}>
              <div>
                {version > 0 ? <strong>Version {version}</strong> : <strong class="problem">Cannot play</strong>}{" "}
                <Name>{file}</Name>
                <p class="muted">
                  {timeInWords(at)} {version > 0 && <code title={fingerprint}>{fingerprint.slice(0, 8)}</code>}
                </p>
              </div>
              {hasSource && <IconButton icon={CodeXml} label={`Open ${called} in the workbench`} onClick={open} />}
              {hasSource && <IconButton icon={Download} label={`Download ${called}`} onClick={() => save(number)} />}
            </li>
          );
        })}
      </ul>
    </details>
  );
}
