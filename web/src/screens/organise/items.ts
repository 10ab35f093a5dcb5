// A teacher's files as the engine takes them. What is in them is the engine's business.
import { base64Of } from "../../engine/engine";
import type { ClassworkItem, ContestLimits } from "../../engine/service.gen";
import type { Chosen } from "../../ui/folders";

/** Reads what the engine has a use for. Past the limit it gives only sizes, which are enough to be refused. */
export async function itemsOf({ folders, files }: Chosen, limits: ContestLimits): Promise<ClassworkItem[]> {
  let bytes = 0;
  async function read(file: File): Promise<{ data: string; size: number }> {
    if (!limits.endings.some((ending) => file.name.toLowerCase().endsWith(ending))) return { data: "", size: 0 };
    bytes += file.size;
    return bytes > limits.downloadBytes ? { data: "", size: bytes } : { data: await base64Of(file), size: file.size };
  }
  const items: ClassworkItem[] = [];
  for (const { name, list } of folders) {
    const listed = await list(limits.entries + 1);
    items.push({
      name,
      files: await Promise.all(listed.map(async ({ path, file }) => ({ path, ...(await read(file)) }))),
    });
  }
  for (const file of files) items.push({ name: file.name, ...(await read(file)) });
  return items;
}
