import { Globe } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PublishDisguise, PublishNaming } from "../engine/service.gen";
import { withEngines } from "../pool/pool";
import { useShell } from "../shell/shell";
import { Segmented } from "../ui/fields";
import { download, fileNameOf } from "../ui/files";
import { Name } from "../ui/Name";
import { RecordingButton } from "./RecordingButton";
import { layOut, zipSite } from "./site";
import "./results.css";

const namings = [
  ["names", "Names"],
  ["initials", "Initials"],
  ["aliases", "Aliases"],
] as const;

interface Props {
  title: string;
  ready: boolean;
  /** The contest's or the event's file, as it stands. */
  exported: () => Promise<string>;
}

/** Makes a results site of a league or a tournament, as a ZIP. */
export function Publish({ title, ready, exported }: Props) {
  const shell = useShell();
  const [naming, setNaming] = useState<PublishNaming>("names");
  const publish = async (signal: AbortSignal, onProgress: (done: number) => void) => {
    const site = await zipSite(shell, await exported(), naming, signal, onProgress);
    download(`${fileNameOf(title)}-site.zip`, site, "application/zip");
  };
  return (
    <section class="panel stack publish no-print" aria-label="A results site">
      <h2>
        <Globe size={20} aria-hidden="true" /> A results site
      </h2>
      <p class="muted">
        The latest table, every game and the matches to watch, for any web space. It holds no source and no printed
        lines.
      </p>
      <Segmented label="Entrants are shown by" value={naming} options={namings} onChange={setNaming} />
      {ready && naming !== "names" && <WhoIsWho key={naming} naming={naming} exported={exported} />}
      <RecordingButton disabled={!ready} save={publish}>
        Publish as a ZIP
      </RecordingButton>
    </section>
  );
}

function WhoIsWho({ naming, exported }: Pick<Props, "exported"> & { naming: PublishNaming }) {
  const shell = useShell();
  const [disguises, setDisguises] = useState<PublishDisguise[]>([]);
  const load = () =>
    withEngines(shell, 1, undefined, async (engine) =>
      setDisguises((await layOut(engine, await exported(), naming)).key),
    );
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && shell.notices.attempt(load)}>
      <summary>Who is who (this is not published)</summary>
      <table class="table" aria-label="Who is who">
        <tbody>
          {disguises.map(({ name, shown }) => (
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
  );
}
