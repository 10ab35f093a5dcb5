import { statSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vite";

const root = resolve(import.meta.dirname, "..");
const wasmBytes = (name: string) => statSync(resolve(root, `web/generated/${name}.wasm`)).size;

export default defineConfig({
  root,
  // Relative addresses let the site stand under any sub-path.
  base: "./",
  publicDir: false,
  cacheDir: ".cache/vite",
  logLevel: "warn",
  define: { WASM_BYTES: { starter: wasmBytes("starter"), engine: wasmBytes("engine"), stage: wasmBytes("stage") } },
  worker: { format: "es" },
  build: {
    outDir: "dist/site",
    // The oldest browsers that docs/watching.md names.
    target: ["chrome111", "edge111", "firefox121", "safari16.4"],
    // The Content-Security-Policy allows no inlined font.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: ["index.html", "web/stage.html", "web/published.html"].map((page) => resolve(root, page)),
      checks: { pluginTimings: false },
    },
  },
});
