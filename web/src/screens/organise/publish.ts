// A results site as a ZIP: the service's pages and records, and this site's own viewer.
import { strToU8, Zip, ZipDeflate } from "fflate";
import { Cancelled, type Engine } from "../../engine/engine";
import type { PublishFile, PublishNaming } from "../../engine/service.gen";
import { Pace } from "../../pool/pacing";
import { playersHere, withEngines } from "../../pool/pool";
import type { Shell } from "../../shell/shell";

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The viewer's file ${path} could not be fetched. Reload the page, and try again.`);
  return response;
}

/** Progress is from 0 to 1. */
export function publish(
  shell: Shell,
  lines: string[],
  naming: PublishNaming,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Blob> {
  const parts: BlobPart[] = [];
  const zip = new Zip((problem, part) => {
    if (problem) throw problem;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  const add = (path: string, data: Uint8Array) => {
    if (signal.aborted) throw new Cancelled("Cancelled.");
    const file = new ZipDeflate(path, { level: 4 });
    zip.add(file);
    file.push(data, true);
  };
  const addAll = (files: PublishFile[]) => {
    for (const { path, text } of files) add(path, strToU8(text));
  };
  const layOut = async (engine: Engine) => {
    await engine.call("contest.resume", { lines });
    return engine.call("contest.publish", naming);
  };

  return withEngines(shell, playersHere(), signal, async (first, others) => {
    const [{ matches, viewerList }] = await Promise.all([layOut(first), ...others.map(layOut)]);
    addAll(await first.call("contest.publishPages", null));
    for (const path of (await (await fetched(viewerList)).json()) as string[])
      add(path, new Uint8Array(await (await fetched(path)).arrayBuffer()));
    let [dealt, done] = [0, 0];
    const record = async (engine: Engine) => {
      for (const pace = new Pace(300); dealt < matches; ) {
        const piece = { from: dealt, count: pace.size };
        dealt += piece.count;
        const files = await pace.time(engine.call("contest.publishMatches", piece));
        addAll(files);
        done += files.length;
        onProgress(done / matches);
      }
    };
    await Promise.all([first, ...others].map(record));
    zip.end();
    return new Blob(parts);
  });
}
