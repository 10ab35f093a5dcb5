// What this browser keeps of the contests that it has joined. docs/formats.md describes it.

import { recallFields, remember } from "../ui/remembered";

/** An entrant's way into a contest. */
export interface Pass {
  code: string;
  key: string;
  /** Missing while the host has yet to answer the joining. */
  joined?: { name: string; title: string; game: string; format: string };
}

interface Wallet {
  /** The one last used comes first. */
  passes: Pass[];
  /** A spectator's keys, by contest. */
  seats: Record<string, string>;
}

const storedAs = "botarena-passes-1";

const read = (): Wallet => ({ passes: [], seats: {}, ...recallFields<Wallet>(storedAs) });

const write = (changes: Partial<Wallet>) => remember(storedAs, JSON.stringify({ ...read(), ...changes }));

const otherThan = (code: string) => read().passes.filter((pass) => pass.code !== code);

export const passFor = (code: string) => read().passes.find((pass) => pass.code === code);

/** The contest last visited as an entrant, of one game or of any. */
export const latestPass = (game?: string) =>
  read().passes.find(({ joined }) => joined && (!game || joined.game === game));

/** Whether this page came from a host, which says so in a cookie. */
export function isOnHost(): boolean {
  try {
    return document.cookie.split("; ").includes(`botarena-host=${location.host}`);
  } catch {
    return false; // a sandboxed frame may not ask
  }
}

/** Reports whether the browser has kept it. */
export const keepPass = (pass: Pass) => write({ passes: [pass, ...otherThan(pass.code)] });

export const forgetPass = (code: string) => write({ passes: otherThan(code) });

export const seatFor = (code: string): string | undefined => read().seats[code];

export const keepSeat = (code: string, key: string) => write({ seats: { ...read().seats, [code]: key } });

/** A key that the device makes lets a request be repeated. */
export const freshKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
