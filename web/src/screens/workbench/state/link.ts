// A share link's parameters. docs/formats.md describes them.

import { type Draft, pickOf } from "../../../library/format";
import { labelOf, pack, pickFromText, pickToText, unpack } from "../../../roster/picks";
import type { Params } from "../../../shell/address";
import type { Mission } from "../methods";

const FORMAT = "1";

/** A match as an address gives it, without the bot that is on the bench. */
export interface Scene {
  matchup: Params;
  turn?: number | undefined;
}

export interface Shared extends Scene {
  game: string;
  draft: Draft;
}

export const isShared = (params: Params) => params.shared !== undefined;

export const sceneToParams = ({ matchup, turn }: Scene): Params =>
  turn === undefined ? matchup : { ...matchup, turn: String(turn) };

/** Throws if the source of another player is damaged. The rest is the engine's to judge. */
export function sceneFromParams(params: Params): Scene {
  const { shared, bot, steps, stats, game, id, turn = "", ...matchup } = params;
  for (const value of Object.values(matchup)) pickFromText(value);
  return { matchup, turn: /^\d+$/.test(turn) ? Number(turn) : undefined };
}

/** The version comes first and the source last, so that a link that is cut anywhere is seen to be. */
export function sharedToParams({ game, draft, ...scene }: Shared): Params {
  return { shared: FORMAT, game, ...sceneToParams(scene), ...draft.plan, bot: pickToText(pickOf(draft)) };
}

export function sharedFromParams(params: Params): Shared {
  const { shared, game = "", bot = "", steps, stats } = params;
  if (Number(shared) > Number(FORMAT)) throw new Error("This link is from a newer Bot Arena. Reload, and try again.");
  const pick = pickFromText(bot);
  if (pick.source === undefined) throw new Error("This link is cut short. Ask for the whole link again.");
  const plan = steps === undefined ? undefined : { steps, ...(stats && { stats }) };
  const draft = { name: labelOf(pick), source: pick.source.replace(/\r\n?/g, "\n"), plan };
  return { game, draft, ...sceneFromParams(params) };
}

const wholeFile = "file:";

export const missionToParams = ({ id, text }: Mission): Params => ({ mission: text ? wholeFile + pack(text) : id });

/** The file that a link's `mission` holds, if it is more than an id. Throws if it is damaged. */
export const missionFileIn = (named: string) =>
  named.startsWith(wholeFile) ? unpack(named.slice(wholeFile.length)) : undefined;
