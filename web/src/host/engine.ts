import type { Builds } from "../engine/builds";
import { Engine } from "../engine/engine";
import type { Answer, Method, Question } from "../engine/types";
import { HostClient } from "./client";

/** As in internal/host/questions.go. */
const answeredByHost: Method[] = ["catalog", "digiwar.budget", "digiwar.portrait"];

/** An engine for a phone: the host answers what it can, and the WASM is fetched only for the rest. */
export class HostedEngine extends Engine {
  constructor({ starter, whole }: Builds) {
    super(starter, new Engine(whole));
  }

  override call<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    if (!answeredByHost.includes(method)) return super.call(method, params);
    return new HostClient().call("POST /api/questions/{question}", { question: method }, params) as Promise<Answer<M>>;
  }
}
