import type { Params } from "./address";

/** The parameters that a screen's links may have. */
export interface LinkForm {
  /** Starts a sentence, as "A league" does. */
  title: string;
  /** What stands in for each parameter that is left out. */
  usual: Params;
  /** Those that need no stand-in. */
  optional?: readonly string[];
}

interface Link {
  params: Params;
  /** A sentence for the user on what was filled in, if the link gave some parameters and not others. */
  filledIn?: string;
}

/** Some of a user's text, short enough to quote in a message. */
export const excerpt = (text: string, most = 24) => (text.length > most ? `${text.slice(0, most)}…` : text);

/**
 * Reads any screen's link. It throws on a parameter that it does not know, since to skip a garbled one would be to
 * show something other than what was shared. Values are the engine's to judge.
 */
export function readLink(given: Params, { title, usual, optional = [] }: LinkForm): Link {
  const known = [...Object.keys(usual), ...optional];
  const read: Record<string, string> = {};
  for (const [spelt, value] of Object.entries(given)) {
    const name = known.find((candidate) => candidate.toLowerCase() === spelt.toLowerCase());
    if (name === undefined)
      throw new Error(`${title} has no setting called “${excerpt(spelt)}”. The link may have been cut or mistyped.`);
    read[name] = value;
  }
  const params = { ...usual, ...read };
  const missing = Object.keys(usual).filter((name) => !(name in read) && usual[name]);
  if (missing.length === 0 || Object.keys(read).length === 0) return { params };
  const list = missing.map((name) => `${name}=${excerpt(usual[name] ?? "")}`).join(", ");
  return { params, filledIn: `Filled in what the link left out: ${list}.` };
}
