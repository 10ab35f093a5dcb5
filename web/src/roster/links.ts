import type { Catalog, Duel, Fight, Settings } from "../engine/types";
import { addressOf, type Params } from "../shell/address";
import { pickFromText, pickToText } from "./picks";

/** A seed short enough to read out. */
export const freshSeed = () => String(Math.floor(Math.random() * 1_000_000));

export const duelAddress = (duel: Duel) => addressOf("/rocket", duelToParams(duel));
export const fightAddress = (catalog: Catalog, fight: Fight) => addressOf("/digiwar", fightToParams(catalog, fight));

export function duelToParams({ bottom, top, seed, rules }: Duel): Params {
  return { bottom: pickToText(bottom), top: pickToText(top), seed, rules };
}

export function duelFromParams(params: Params): Duel {
  return {
    bottom: pickFromText(params.bottom ?? ""),
    top: pickFromText(params.top ?? ""),
    seed: params.seed ?? "",
    rules: params.rules?.toLowerCase() ?? "",
  };
}

export function fightToParams(catalog: Catalog, { teams: [a, b], names, settings, seed, first }: Fight): Params {
  const usual = settingsToParams(catalog.settings);
  const changed = Object.entries(settingsToParams(settings)).filter(([name, value]) => value !== usual[name]);
  return {
    a1: pickToText(a[0]),
    a2: pickToText(a[1]),
    b1: pickToText(b[0]),
    b2: pickToText(b[1]),
    seed,
    rules: settings.rules,
    ...Object.fromEntries(changed),
    ...(first !== null && { first: first === 0 ? "a" : "b" }),
    ...(names.some(Boolean) && { teamA: names[0], teamB: names[1] }),
  };
}

export function fightFromParams(catalog: Catalog, params: Params): Fight {
  const { a1 = "", a2 = "", b1 = "", b2 = "", teamA = "", teamB = "" } = params;
  return {
    teams: [
      [pickFromText(a1), pickFromText(a2)],
      [pickFromText(b1), pickFromText(b2)],
    ],
    names: [teamA, teamB],
    settings: settingsFromParams(catalog, params),
    seed: params.seed ?? "",
    first: params.first === undefined ? null : choiceOf("first", params.first, ["a", "b"]),
  };
}

export function settingsToParams(settings: Settings): Params {
  return {
    rules: settings.rules,
    clock: String(settings.clockMillis / 1000),
    turnTime: String(settings.turnMillis / 1000),
    stepsPerSecond: String(settings.stepsPerSecond),
    liveStats: settings.liveStats ? "on" : "off",
    onTime: settings.tieOnTime ? "tie" : "hp",
  };
}

/** Reads the form of the settings. Their ranges are the engine's to check. */
export function settingsFromParams(catalog: Catalog, given: Params): Settings {
  const params = { ...settingsToParams(catalog.settings), ...given };
  return {
    rules: (params.rules?.toLowerCase() ?? "") as Settings["rules"],
    clockMillis: wholeOf("The clock", params.clock, 1000),
    turnMillis: wholeOf("A turn's time", params.turnTime, 1000),
    stepsPerSecond: wholeOf("Steps a second", params.stepsPerSecond, 1),
    liveStats: choiceOf("liveStats", params.liveStats, ["off", "on"]) === 1,
    tieOnTime: choiceOf("onTime", params.onTime, ["hp", "tie"]) === 1,
  };
}

function wholeOf(what: string, text: string | undefined, scale: number): number {
  const number = Math.round(Number(text) * scale);
  if (!Number.isSafeInteger(number)) throw new Error(`${what} must be a number, not “${text?.slice(0, 20)}”.`);
  return number;
}

function choiceOf(name: string, text: string | undefined, choices: string[]): number {
  const index = choices.indexOf(text?.toLowerCase() ?? "");
  if (index < 0)
    throw new Error(`In this link “${name}” must be ${choices.join(" or ")}, not “${text?.slice(0, 20)}”.`);
  return index;
}
