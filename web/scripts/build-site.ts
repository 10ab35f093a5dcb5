// Builds dist/site: the page, its service worker, and compressed copies of both.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { build } from "vite";
import { thirdPartyLicences } from "./licences";

const root = resolve(import.meta.dirname, "../..");
const site = join(root, "dist/site");
const stage = "web/stage.html";
const cache = join(root, ".cache/compressed");
const brotliQuality = Number(process.env.BROTLI_QUALITY ?? 9);

const digest = (data: Buffer) => createHash("sha256").update(data).digest("hex").slice(0, 20);

async function siteFiles(pattern: RegExp): Promise<string[]> {
  const files = await readdir(site, { recursive: true });
  return files
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => pattern.test(file))
    .sort();
}

/** Gives the stage's frame an address that changes with its content, so that a page gets that of its own release. */
async function pinStage(): Promise<string> {
  const pinned = `${stage}?${digest(await readFile(join(site, stage)))}`;
  const page = join(site, "index.html");
  await writeFile(page, (await readFile(page, "utf8")).replace(stage, pinned));
  return pinned;
}

/** Lists what a published results site needs: its viewer's page, and whatever that names in turn. */
async function listViewer(): Promise<void> {
  const assets = (await siteFiles(/^assets\/.*\.(js|css|wasm|woff2|svg)$/)).filter(
    (file) => !/\/engine-.*\.wasm$/.test(file),
  );
  const needed = new Set(["web/published.html", stage]);
  for (const file of needed) {
    const text = /\.(html|js|css)$/.test(file) ? await readFile(join(site, file), "utf8") : "";
    for (const asset of assets) if (text.includes(basename(asset))) needed.add(asset);
  }
  await writeFile(join(site, "web/published.json"), JSON.stringify([...needed, "licences.txt"]));
}

async function buildServiceWorker(pinnedStage: string): Promise<void> {
  const entries = await Promise.all(
    (await siteFiles(/\.(html|js|json|css|wasm|woff2|svg|txt)$/)).map(async (url) => ({
      url: url === stage ? pinnedStage : url,
      // An asset's name already changes with its content.
      revision: url === stage || url.startsWith("assets/") ? null : digest(await readFile(join(site, url))),
    })),
  );
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { SITE_FILES: JSON.stringify(entries), "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: site,
      emptyOutDir: false,
      lib: {
        entry: join(root, "web/src/app/service-worker.ts"),
        formats: ["iife"],
        name: "sw",
        fileName: () => "sw.js",
      },
    },
  });
}

const compressors = {
  gz: (data: Buffer) => promisify(zlib.gzip)(data, { level: Math.min(brotliQuality, 6) }),
  br: (data: Buffer) =>
    promisify(zlib.brotliCompress)(data, {
      params: { [zlib.constants.BROTLI_PARAM_QUALITY]: brotliQuality, [zlib.constants.BROTLI_PARAM_LGWIN]: 24 },
    }),
};

/** Compressing the WASM is the slowest part of a build, so the last build's results are kept. */
async function compress(): Promise<void> {
  await mkdir(cache, { recursive: true });
  const stale = new Set(await readdir(cache));
  const files = await siteFiles(/\.(html|js|css|wasm|svg|txt)$/);
  await Promise.all(
    files.map(async (file) => {
      const data = await readFile(join(site, file));
      for (const [extension, compressor] of Object.entries(compressors)) {
        const name = `${digest(Buffer.from(file))}-${digest(data)}-${brotliQuality}.${extension}`;
        const kept = join(cache, name);
        stale.delete(name);
        if (!existsSync(kept)) {
          await writeFile(`${kept}.new`, await compressor(data));
          await rename(`${kept}.new`, kept);
        }
        await copyFile(kept, join(site, `${file}.${extension}`));
      }
    }),
  );
  await Promise.all([...stale].map((name) => rm(join(cache, name), { force: true })));
}

await build({ configFile: join(root, "web/vite.config.ts") });
await writeFile(join(site, "licences.txt"), thirdPartyLicences(root));
await listViewer();
await buildServiceWorker(await pinStage());
await compress();
