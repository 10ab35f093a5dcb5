import url from "../../generated/stage.wasm?url";
import { fetchWasm } from "../engine/wasm";

let program: Promise<WebAssembly.Module> | undefined;
let report: ((fraction: number) => void) | undefined;

/**
 * Downloads and compiles the stage's program, once for all the stages of a visit. A failure may be tried again.
 * The latest `onProgress` is told how much has arrived, from 0 to 1.
 */
export function loadProgram(onProgress = report): Promise<WebAssembly.Module> {
  report = onProgress;
  program ??= fetchWasm(url, WASM_BYTES.stage, (fraction) => report?.(fraction)).catch((error: unknown) => {
    program = undefined;
    throw error;
  });
  return program;
}
