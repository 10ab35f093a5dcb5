import { expose } from "comlink";
import "../../generated/wasm_exec.js";

interface Answer {
  result?: string;
  error?: string;
  code?: string;
}

declare const botarenaCall: (method: string, params: string) => Answer;

let started: Promise<void> | undefined;

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}

const worker = {
  async call(module: WebAssembly.Module, method: string, params: string) {
    started ??= start(module);
    await started;
    return botarenaCall(method, params);
  },
};

export type EngineWorker = typeof worker;

expose(worker);
