import { signal } from "@preact/signals";
import url from "../../generated/stage.wasm?url";
import { fetchWasm } from "../engine/wasm";

/** How much of the stage's program has arrived, from 0 to 1. */
export const progress = signal(0);

let program: Promise<WebAssembly.Module> | undefined;

/** Downloads and compiles the stage's program, once for all the stages of a visit. A failure may be tried again. */
export function loadProgram(): Promise<WebAssembly.Module> {
  program ??= fetchWasm(url, WASM_BYTES.stage, (fraction) => {
    progress.value = fraction;
  }).catch((error: unknown) => {
    program = undefined;
    throw error;
  });
  return program;
}
