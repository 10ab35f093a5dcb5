import { signal } from "@preact/signals";

export type Params = Readonly<Record<string, string>>;

export interface Route {
  /** Such as "/rocket". */
  path: string;
  params: Params;
}

function readAddress(): Route {
  const [, path = "", query = ""] = location.hash.match(/^#?([^?]*)\??(.*)$/s) ?? [];
  return { path: path.toLowerCase().replace(/\/$/, "") || "/", params: Object.fromEntries(new URLSearchParams(query)) };
}

/** The address as it was last navigated to. writeAddress does not change it. */
export const route = signal(readAddress());

addEventListener("hashchange", () => {
  route.value = readAddress();
});

/** Goes to an address made by addressOf. Its entry in the history keeps the state, for Back and Reload. */
export function navigate(address: string, state: unknown = null): void {
  history[address === location.hash ? "replaceState" : "pushState"](state, "", address);
  route.value = readAddress();
}

/** Makes the address describe what a screen already shows, without routing again. */
export function writeAddress(address: string, entry: "push" | "replace"): void {
  if (address !== location.hash) history[entry === "push" ? "pushState" : "replaceState"](null, "", address);
}
