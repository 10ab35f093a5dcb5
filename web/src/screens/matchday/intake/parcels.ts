// What the organiser hands over, as the engine takes it. What is in it is the engine's business.
import { base64Of } from "../../../engine/engine";
import type { EventLimits, SubmissionEntry } from "../../../engine/service.gen";
import type { Question } from "../../../engine/types";
import { isJava } from "../../../ui/files";
import { dropped, type Folder, folderOf } from "../../../ui/folders";

type HandedIn = Question<"event.submit">;

/** Reads a submission when its turn comes, so that a pile of them is never in memory at once. */
export interface Parcel {
  name: string;
  read: (limits: EventLimits) => Promise<HandedIn>;
}

const isLoose = (file: File) => /\.(java|class)$/i.test(file.name);

/** Each archive is a submission, and loose Java files make one between them. */
export function parcelsOfFiles(files: File[]): Parcel[] {
  const loose = files.filter(isLoose);
  const archives = files.filter((file) => !isLoose(file)).map(archiveParcel);
  return loose.length > 0
    ? [
        ...archives,
        folderParcel({ name: "Loose files", list: async () => loose.map((file) => ({ path: file.name, file })) }),
      ]
    : archives;
}

/** For the files of a folder input. */
export const parcelOfFolder = (files: File[]) => folderParcel(folderOf(files));

/** Call during the drop: the browser hands folders over only then. */
export function parcelsOfDrop(files: File[], transfer: DataTransfer): Parcel[] {
  const chosen = dropped(files, transfer);
  return [...chosen.folders.map(folderParcel), ...parcelsOfFiles(chosen.files)];
}

/** One byte past a limit is enough for the engine to refuse it. */
function archiveParcel(file: File): Parcel {
  const { name } = file;
  return {
    name,
    read: async ({ submissionBytes = 0 }) => ({ name, archive: await base64Of(file.slice(0, submissionBytes + 1)) }),
  };
}

function folderParcel({ name, list }: Folder): Parcel {
  async function read({ entries: most, submissionBytes }: EventLimits): Promise<HandedIn> {
    const entries: SubmissionEntry[] = [];
    let bytes = 0;
    for (const { file } of (await list(most + 1)).slice(0, most + 1)) {
      bytes += file.size;
      const wanted = isJava(file.name) && bytes <= submissionBytes;
      entries.push({ path: file.name, size: file.size, data: wanted ? await base64Of(file) : "" });
    }
    return { name, entries };
  }
  return { name, read };
}
