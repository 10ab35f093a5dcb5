// Files in and out of the console. What is in them is the engine's business.
import { base64Of, engine } from "../../engine/engine";
import { download, fileNameOf } from "../../ui/files";
import type { FolderEntry, HandedIn, Limits } from "./api";
import { Session } from "./session";

/** Reads a submission when its turn comes, so that a pile of them is never in memory at once. */
export interface Parcel {
  name: string;
  read: (limits: Limits) => Promise<HandedIn>;
}

const isJava = (file: File) => /\.java$/i.test(file.name);
const isLoose = (file: File) => /\.(java|class)$/i.test(file.name);

/** Each archive is a submission, and loose Java files make one between them. */
export function parcelsOfFiles(files: File[]): Parcel[] {
  const loose = files.filter(isLoose);
  const archives = files.filter((file) => !isLoose(file)).map(archiveParcel);
  return loose.length > 0 ? [...archives, folderParcel("Loose files", async () => loose)] : archives;
}

/** For the files of a folder input. */
export function parcelOfFolder(files: File[]): Parcel {
  return folderParcel(files[0]?.webkitRelativePath.split("/")[0] ?? "An empty folder", async () => files);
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
  async function read({ entries: most = 0, submissionBytes = 0 }: Limits): Promise<HandedIn> {
    const entries: FolderEntry[] = [];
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

async function filesIn(folder: FileSystemDirectoryEntry, most: number, files: File[] = []): Promise<File[]> {
  const reader = folder.createReader();
  while (files.length < most) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    for (const entry of batch) {
      if (entry.isDirectory) await filesIn(entry as FileSystemDirectoryEntry, most, files);
      else files.push(await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
    }
  }
  return files;
}

export const isEventFile = (file: File) => /\.json$/i.test(file.name);

export async function importEvent(file: File): Promise<Session> {
  const { eventBytes = 0 } = await engine.call("event.limits", null);
  if (file.size > eventBytes)
    throw new Error(`${file.name} is over ${eventBytes / 2 ** 20} MB, the limit for an event.`);
  return Session.create("event.import", { file: await base64Of(file) });
}

const fileStem = (day: Session) => fileNameOf(day.view.peek().setup.title);

export async function exportEvent(day: Session): Promise<void> {
  download(`${fileStem(day)}.event.json`, await day.ask("event.export", null), "application/json");
}

/** The byte-order mark makes Excel read accented names as they are. */
export function downloadCSV(day: Session, subject: string, csv: string): void {
  download(`${fileStem(day)}-${subject}.csv`, `\uFEFF${csv}`, "text/csv");
}
