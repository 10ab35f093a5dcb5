import { type Remote, wrap } from "comlink";
import { messageOf } from "../ui/errors";
import type { Build } from "./builds";
import type { Answer, Match, Method, Question } from "./types";
import { wasmAdvice } from "./wasm";
import type { EngineWorker } from "./worker";

/** What a call is rejected with when its Engine is stopped. */
export class Cancelled extends Error {}

/** What a call is rejected with when the service says no. Logic reads the code, and people the message. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message?: string,
  ) {
    super(message);
  }
}

/** The Go engine in a Web Worker of its own. Calls run one at a time, in order. */
export class Engine {
  private running?: { worker: Worker; remote: Remote<EngineWorker> };
  private readonly waiting = new Set<(reason: Error) => void>();
  /** The methods that `rest` has answered. */
  private readonly handedOn = new Set<string>();

  /** What its build leaves out is handed on to `rest`. */
  constructor(
    private readonly build: Build,
    private readonly rest?: Engine,
  ) {}

  /** Rejects with an Error whose message is fit to show to the user. */
  call<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.send(method, JSON.stringify(params))
        .then((result) => resolve(JSON.parse(result)), reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Ends the worker at once, even in mid-call. The next call starts a new one. */
  stop(reason: Error = new Cancelled("Cancelled.")): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private async send(method: string, params: string): Promise<string> {
    // A detour by this worker would wait for the page to draw. With no other call under way, none is overtaken.
    if (this.rest && this.handedOn.has(method) && this.waiting.size === 1) return this.rest.send(method, params);
    this.running ??= this.spawn();
    const { remote } = this.running;
    const answer = await remote.call(await this.build.load(), method, params).catch((cause: unknown) => {
      this.stop(new Error(`The engine stopped: ${messageOf(cause)} Try again.`));
      throw cause;
    });
    if (answer.code === "unsupported" && this.rest) {
      const result = await this.rest.send(method, params);
      this.handedOn.add(method);
      return result;
    }
    if (answer.result === undefined) throw new Refused(answer.code ?? "", answer.error);
    return answer.result;
  }

  private spawn() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(`The engine's worker did not start. ${wasmAdvice}`));
    };
    return { worker, remote: wrap<EngineWorker>(worker) };
  }
}

/** A file's bytes as the engine takes them, for a Go []byte. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(new Error("The file could not be read. Is it a folder?"));
    reader.readAsDataURL(file.slice());
  });
}

/** The bytes of a Go []byte. */
export const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export async function openRecord(engine: Engine, record: Blob | string): Promise<Match> {
  return engine.call("record.open", { file: await base64Of(new Blob([record])) });
}
