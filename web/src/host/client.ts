import { Refused } from "../engine/engine";
import type { HostRefusal, Routes } from "../engine/service.gen";

export type Route = keyof Routes;
export type Reply<R extends Route> = Routes[R]["result"];

/** Fills in a route's {names}. The rest go in the query. */
export type Place = Record<string, string | number>;

/** The host said no. `problems` are a hand-in's. */
export class HostRefused extends Refused {
  constructor(readonly refusal: HostRefusal) {
    super(refusal.code, `${refusal.error.charAt(0).toUpperCase()}${refusal.error.slice(1)}.`);
  }
}

export function pathOf(route: Route, place: Place): string {
  const query = new URLSearchParams(Object.entries(place).map(([name, value]) => [name, String(value)]));
  const path = route.replace(/^\w+ /, "").replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = query.get(name) ?? "";
    query.delete(name);
    return encodeURIComponent(value);
  });
  return query.size > 0 ? `${path}?${query}` : path;
}

const unreachable = () => new Refused("unreachable", "The host cannot be reached. Check the Wi-Fi, and try again.");

/** A connection can drop before an answer, or in the middle of one. */
const asUnreachable = (signal?: AbortSignal) => (cause: unknown) =>
  Promise.reject(signal?.aborted ? cause : unreachable());

/** Asks the host that served this page, with a key or with none. */
export class HostClient {
  constructor(readonly key?: string) {}

  /** Rejects with HostRefused, or with Refused and the code "unreachable". */
  async call<R extends Route>(route: R, place: Place, body?: Routes[R]["params"], signal?: AbortSignal) {
    const response = await this.send(route, place, body, signal);
    return JSON.parse(await response.text().catch(asUnreachable(signal))) as Reply<R>;
  }

  /** For a route that answers with a file or a record. */
  async download(route: Route, place: Place): Promise<File> {
    const response = await this.send(route, place);
    const [, encoded, plain] =
      /filename(?:\*=utf-8''(.+)|="?([^"]+))/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
    return new File([await response.blob()], encoded ? decodeURIComponent(encoded) : (plain ?? "match.json"));
  }

  private async send(route: Route, place: Place, body?: unknown, signal?: AbortSignal): Promise<Response> {
    const response = await fetch(pathOf(route, place), {
      method: route.split(" ")[0],
      headers: this.key ? { Authorization: `Bearer ${this.key}` } : {},
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      signal,
    }).catch(asUnreachable(signal));
    if (response.ok) return response;
    // A proxy, or a site that is no host, answers with a page of its own.
    const refusal = (await response.json().catch(() => undefined)) as HostRefusal | undefined;
    throw refusal?.code ? new HostRefused(refusal) : unreachable();
  }
}
