// A results site as a ZIP: the service's pages and records, and this site's own viewer.
import { strToU8, Zip, ZipDeflate } from "fflate";
import { base64Of, Cancelled, type Engine } from "../engine/engine";
import type { PublishFile, PublishNaming } from "../engine/service.gen";
import { Pace } from "../pool/pacing";
import { playersHere, withEngines } from "../pool/pool";
import type { Shell } from "../shell/shell";

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The viewer's file ${path} could not be fetched. Reload the page, and try again.`);
  return response;
}

/** Lays out the site of an exported contest, which replaces any that the engine had open. */
export async function layOut(engine: Engine, exported: string, naming: PublishNaming) {
  await engine.call("contest.import", { file: await base64Of(new Blob([exported])) });
  return engine.call("contest.publish", naming);
}

/** Progress is from 0 to 1. */
export function zipSite(
  shell: Shell,
  exported: string,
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
  const open = (engine: Engine) => layOut(engine, exported, naming);

  return withEngines(shell, playersHere(), signal, async (first, others) => {
    const [{ matches, viewerList }] = await Promise.all([open(first), ...others.map(open)]);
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
