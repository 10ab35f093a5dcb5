export interface FileInFolder {
  /** From below the folder, with forward slashes. */
  path: string;
  file: File;
}

/** A folder that the user has dropped or chosen. */
export interface Folder {
  name: string;
  /** Lists no more than so many files, passing over hidden ones such as all of .git. */
  list: (most: number) => Promise<FileInFolder[]>;
}

export interface Chosen {
  folders: Folder[];
  files: File[];
}

/** Call during the drop: the browser hands folders over only then. */
export function dropped(files: File[], transfer: DataTransfer): Chosen {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  const folders = entries.filter((entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true);
  return {
    folders: folders.map((folder) => ({ name: folder.name, list: (most) => filesIn(folder, "", most, []) })),
    files: files.filter((file) => !folders.some((folder) => folder.name === file.name)),
  };
}

/** For the files of a folder input. */
export function folderOf(files: File[]): Folder {
  const listed = files.map((file) => ({ path: file.webkitRelativePath.replace(/^[^/]*\//, ""), file }));
  return {
    name: files[0]?.webkitRelativePath.split("/")[0] ?? "An empty folder",
    list: async (most) => listed.filter(({ path }) => !/(^|\/)\./.test(path)).slice(0, most),
  };
}

/** One that cannot be read, such as a link to nothing, stands as an empty file. */
const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));

async function filesIn(folder: FileSystemDirectoryEntry, above: string, most: number, found: FileInFolder[]) {
  const reader = folder.createReader();
  while (found.length < most) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      const path = above + entry.name;
      if (entry.isDirectory) await filesIn(entry as FileSystemDirectoryEntry, `${path}/`, most, found);
      else found.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
    }
  }
  return found.slice(0, most);
}
