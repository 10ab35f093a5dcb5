import type { ContestProblem, HostReceipt } from "../engine/service.gen";
import { HostClient, HostRefused } from "./client";
import type { Pass } from "./passes";

/** What the host made of a hand-in. */
export type Verdict = { file: string } & ({ receipt: HostReceipt } | { problems: ContestProblem[] });

/** Rejects if the entry was not even checked, as when it is late. */
export async function handIn({ code, key }: Pass, file: File): Promise<Verdict> {
  const { name } = file;
  try {
    return {
      file: name,
      receipt: await new HostClient(key).call("PUT /api/contests/{code}/entry", { code, name }, file),
    };
  } catch (cause) {
    if (cause instanceof HostRefused && cause.refusal.problems) return { file: name, problems: cause.refusal.problems };
    throw cause;
  }
}

/** Several files as one hand-in, by their paths. */
export async function zipped(name: string, files: [path: string, content: Blob][]): Promise<File> {
  const { zipSync } = await import("fflate");
  const read = files.map(async ([path, content]) => [path, new Uint8Array(await content.arrayBuffer())]);
  return new File([zipSync(Object.fromEntries(await Promise.all(read)))], `${name}.zip`);
}
