import { signal } from "@preact/signals";
import engineUrl from "../../generated/engine.wasm?url";
import stageUrl from "../../generated/stage.wasm?url";
import starterUrl from "../../generated/starter.wasm?url";
import { messageOf } from "../ui/errors";
import { fetchWasm, wasmAdvice } from "./wasm";

/** A WASM program. It is fetched and compiled once, for any number of workers or stages. A failure may be tried again. */
export class Build {
  /** How much of it has arrived, from 0 to 1. */
  readonly progress = signal(0);
  private compiled?: Promise<WebAssembly.Module>;

  constructor(
    private readonly url: string,
    private readonly bytes: number,
    private readonly explain = (cause: unknown) => cause,
  ) {}

  load(): Promise<WebAssembly.Module> {
    this.compiled ??= fetchWasm(this.url, this.bytes, (fraction) => {
      this.progress.value = fraction;
    }).catch((cause: unknown) => {
      this.compiled = undefined;
      throw this.explain(cause);
    });
    return this.compiled;
  }
}

const noEngine = (cause: unknown) =>
  new Error(`The engine (WebAssembly) did not load: ${messageOf(cause)} ${wasmAdvice}`);

export class Builds {
  /** Plays built-ins and plans, and opens records: all that the first match needs. */
  readonly starter = new Build(starterUrl, WASM_BYTES.starter, noEngine);
  /** Adds Java, competitions and archives. */
  readonly whole = new Build(engineUrl, WASM_BYTES.engine, noEngine);
  /** Draws matches. */
  readonly stage = new Build(stageUrl, WASM_BYTES.stage);
}
