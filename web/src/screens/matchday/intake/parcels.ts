// What the organiser hands over, as the engine takes it. What is in it is the engine's business.
import { base64Of } from "../../../engine/engine";
import type { EventLimits, SubmissionEntry } from "../../../engine/service.gen";
import type { Question } from "../../../engine/types";

type HandedIn = Question<"event.submit">;

/** Reads a submission when its turn comes, so that a pile of them is never in memory at once. */
export interface Parcel {
  name: string;
  read: (limits: EventLimits) => Promise<HandedIn>;
}

const isJava = (file: File) => /\.java$/i.test(file.name);
/** Such as .git, which may hold thousands. */
const isHidden = (path: string) => /(^|\/)\./.test(path);
const isLoose = (file: File) => /\.(java|class)$/i.test(file.name);

/** Each archive is a submission, and loose Java files make one between them. */
export function parcelsOfFiles(files: File[]): Parcel[] {
  const loose = files.filter(isLoose);
  const archives = files.filter((file) => !isLoose(file)).map(archiveParcel);
  return loose.length > 0 ? [...archives, folderParcel("Loose files", async () => loose)] : archives;
}

/** For the files of a folder input. */
export function parcelOfFolder(files: File[]): Parcel {
  const shown = files.filter((file) => !isHidden(file.webkitRelativePath.replace(/^[^/]*/, "")));
  return folderParcel(files[0]?.webkitRelativePath.split("/")[0] ?? "An empty folder", async () => shown);
}

/** Call during the drop: the browser hands folders over only then. */
export function parcelsOfDrop(files: File[], transfer: DataTransfer): Parcel[] {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  const folders = entries.filter((entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true);
  return [
    ...folders.map((folder) => folderParcel(folder.name, (most) => filesIn(folder, most))),
    ...parcelsOfFiles(files.filter((file) => !folders.some((folder) => folder.name === file.name))),
  ];
}

/** One byte past a limit is enough for the engine to refuse it. */
function archiveParcel(file: File): Parcel {
  const { name } = file;
  return {
    name,
    read: async ({ submissionBytes = 0 }) => ({ name, archive: await base64Of(file.slice(0, submissionBytes + 1)) }),
  };
}

function folderParcel(name: string, list: (most: number) => Promise<File[]>): Parcel {
  async function read({ entries: most, submissionBytes }: EventLimits): Promise<HandedIn> {
    const entries: SubmissionEntry[] = [];
    let bytes = 0;
    for (const file of (await list(most + 1)).slice(0, most + 1)) {
      bytes += file.size;
      const wanted = isJava(file) && bytes <= submissionBytes;
      entries.push({ path: file.name, size: file.size, data: wanted ? await base64Of(file) : "" });
    }
    return { name, entries };
  }
  return { name, read };
}

/** One that cannot be read, such as a link to nothing, stands as an empty file. */
const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));

async function filesIn(folder: FileSystemDirectoryEntry, most: number, files: File[] = []): Promise<File[]> {
  const reader = folder.createReader();
  while (files.length < most) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    for (const entry of batch.filter(({ name }) => !isHidden(name))) {
      if (entry.isDirectory) await filesIn(entry as FileSystemDirectoryEntry, most, files);
      else files.push(await fileOf(entry as FileSystemFileEntry));
    }
  }
  return files;
}
