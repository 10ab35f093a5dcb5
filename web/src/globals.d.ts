/** The size of each WASM file once unpacked, set by the build. */
declare const WASM_BYTES: { starter: number; engine: number; stage: number };

/** Go's loader, from wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
