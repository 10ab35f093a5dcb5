import type { Params } from "./router";

/** An address such as "#/rocket?seed=7". The punctuation of plans and stats stays readable. */
export function addressOf(path: string, params: Params = {}): string {
  const query = new URLSearchParams(params).toString().replace(/%(2C|3A|40)/g, decodeURIComponent);
  return query ? `#${path}?${query}` : `#${path}`;
}
