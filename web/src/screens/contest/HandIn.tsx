import { CalendarClock, CodeXml, Upload } from "lucide-preact";
import type { HostMe, HostState } from "../../engine/service.gen";
import { zipped } from "../../host/handing-in";
import { HandInVerdict } from "../../results/HandInVerdict";
import { FileButton } from "../../ui/fields";
import { isJava, useFileDrop } from "../../ui/files";
import { type Chosen, dropped } from "../../ui/folders";
import { Warning } from "../../ui/Warning";
import { timeInWords } from "../../ui/words";
import { useVisit } from "./visit";

const mostInFolder = 2000;

/** A lone file goes as it is. Of anything more, the Java goes in one ZIP. */
async function parcelOf({ files, folders }: Chosen): Promise<File> {
  if (files[0] && files.length === 1 && folders.length === 0) return files[0];
  const found = files.map((file): [string, File] => [file.name, file]);
  for (const { name, list } of folders) {
    const listed = await list(mostInFolder + 1);
    if (listed.length > mostInFolder)
      throw new Error(`That folder has over ${mostInFolder} files. Hand in only the Java.`);
    for (const { path, file } of listed) found.push([`${name}/${path}`, file]);
  }
  const java = found.filter(([path]) => isJava(path));
  if (java.length === 0) throw new Error("There is no .java file among those. Hand in an archive by itself.");
  return zipped(folders[0]?.name ?? "entry", java);
}

/** Takes a file, an archive or a folder, and shows what the host made of it. */
export function HandIn({ state, me }: { state: HostState; me: HostMe }) {
  const visit = useVisit();
  const { entrant, shell } = visit;
  const send = (chosen: Chosen) => shell.notices.attempt(async () => entrant.handIn(await parcelOf(chosen)));
  useFileDrop((files, transfer) => send(dropped(files, transfer)));
  const [verdict, busy] = [entrant.verdict.value, entrant.handingIn.value];
  const team = (shell.catalog.games[state.game]?.teamSize ?? 1) > 1;
  const wanted = state.board
    ? "your ten digimons as a RAR or ZIP"
    : team
      ? "one .java file, or two"
      : "your .java file";
  const deadline = state.deadline && timeInWords(state.deadline);
  return (
    <>
      {!me.canHandIn && !state.closed && <Warning icon={CalendarClock}>The deadline passed at {deadline}.</Warning>}
      <div class={me.canHandIn ? "hosted-drop" : undefined}>
        {me.canHandIn && (
          <p>
            Hand in {wanted}
            {deadline && <strong> by {deadline}</strong>}.<span class="hosted-dropping"> You can drop it here.</span>
          </p>
        )}
        <div class="row">
          {me.canHandIn && (
            <FileButton
              kind="primary"
              icon={Upload}
              multiple
              onFiles={(files) => files.length > 0 && send({ files, folders: [] })}
            >
              Hand in a file
            </FileButton>
          )}
          <a class="button button-plain" href={visit.inWorkbench()}>
            <CodeXml size={18} aria-hidden="true" /> Open the workbench
          </a>
        </div>
      </div>
      {busy && (
        <p class="row" role="status">
          Checking… <progress aria-label="Checking" />
        </p>
      )}
      {verdict && <HandInVerdict verdict={verdict} />}
    </>
  );
}
