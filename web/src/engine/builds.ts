import { signal } from "@preact/signals";
import engineUrl from "../../generated/engine.wasm?url";
import starterUrl from "../../generated/starter.wasm?url";
import { messageOf } from "../ui/errors";
import { fetchWasm, wasmAdvice } from "./wasm";

/** A WASM build of the engine. It is fetched and compiled once, for any number of workers. */
export class Build {
  /** How much of it has arrived, from 0 to 1. */
  readonly progress = signal(0);
  private compiled?: Promise<WebAssembly.Module>;

  constructor(
    private readonly url: string,
    private readonly bytes: number,
  ) {}

  load(): Promise<WebAssembly.Module> {
    this.compiled ??= fetchWasm(this.url, this.bytes, (fraction) => {
      this.progress.value = fraction;
    }).catch((cause: unknown) => {
      this.compiled = undefined;
      throw new Error(`The engine (WebAssembly) did not load: ${messageOf(cause)} ${wasmAdvice}`);
    });
    return this.compiled;
  }
}

export class Builds {
  /** Plays built-ins and plans, and opens records: all that the first match needs. */
  readonly starter = new Build(starterUrl, WASM_BYTES.starter);
  /** Adds Java, competitions and archives. */
  readonly whole = new Build(engineUrl, WASM_BYTES.engine);
}
