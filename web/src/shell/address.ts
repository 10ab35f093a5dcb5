import { signal } from "@preact/signals";

export type Params = Readonly<Record<string, string>>;

export interface Route {
  /** Such as "/rocket". */
  path: string;
  params: Params;
}

/** An address such as "#/rocket?seed=7". The punctuation of plans and stats stays readable. */
export function addressOf(path: string, params: Params = {}): string {
  const query = new URLSearchParams(params).toString().replace(/%(2C|3A|40)/g, decodeURIComponent);
  return query ? `#${path}?${query}` : `#${path}`;
}

/** Reads an address, also one whose ampersands a mail program or a course page has escaped. */
export function routeOf(address: string): Route {
  const [, path = "", query = ""] = address.match(/^#?([^?]*)\??(.*)$/s) ?? [];
  return {
    path: path.toLowerCase().replace(/\/$/, "") || "/",
    params: Object.fromEntries(new URLSearchParams(query.replace(/&(amp(;|%3B))+/gi, "&"))),
  };
}

/** The address bar and the history. */
export class Address {
  /** The address as it was last navigated to. `write` does not change it. */
  readonly route = signal(routeOf(location.hash));

  /** Goes to an address made by addressOf. Its entry in the history keeps the state, for Back and Reload. */
  navigate(address: string, state: unknown = null): void {
    history[address === location.hash ? "replaceState" : "pushState"](state, "", address);
    this.route.value = routeOf(location.hash);
  }

  /** Makes the address describe what a screen already shows, without routing again. */
  write(address: string, entry: "push" | "replace", state: unknown = null): void {
    if (address !== location.hash) history[entry === "push" ? "pushState" : "replaceState"](state, "", address);
  }
}
