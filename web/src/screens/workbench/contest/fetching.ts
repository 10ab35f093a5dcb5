// Brings an entrant's work from a contest's host onto the bench.
import { base64Of } from "../../../engine/engine";
import type { HostRematch } from "../../../engine/service.gen";
import { HostClient } from "../../../host/client";
import { passFor } from "../../../host/passes";
import type { SavedBot } from "../../../library/format";
import type { Library } from "../../../library/library";
import { pickToText } from "../../../roster/picks";
import type { Params } from "../../../shell/address";
import { readLink } from "../../../shell/link";
import type { Shell } from "../../../shell/shell";
import { classNameOf } from "../../../ui/files";
import type { Scene } from "../state/link";
import { playerToText } from "../state/matchup";

/** With no `id`, the game's latest bot will do. */
interface Fetched {
  game: string;
  id?: string;
  scene: Scene;
}

const linkForm = {
  title: "A contest's link to the workbench",
  usual: {},
  optional: ["contest", "handIn", "against", "number", "fight", "turn"],
};

/** An address names one of the entrant's matches or hand-ins, or only the contest. */
export async function fetchFromContest(shell: Shell, library: Library, params: Params): Promise<Fetched> {
  const { contest = "", handIn, against, number = "0", fight, turn } = readLink(params, linkForm).params;
  const { code = "", key, joined } = passFor(contest.toUpperCase()) ?? {};
  if (!joined) throw new Error("This browser has not joined that contest. Open your own link to it first.");
  const [client, { game }] = [new HostClient(key), joined];

  /** A bot that is here already is not added twice. */
  async function keep(files: { file: string; data: string }[]): Promise<SavedBot[]> {
    const bots = [];
    for (const { file, data } of files) {
      const read = await shell.engine.call("source.read", { file: data });
      const draft = { name: read.class || classNameOf(file), source: read.source };
      const same = library.bots.peek().find((bot) => bot.game === game && bot.source === draft.source);
      bots.push(same ?? library.add(game, draft));
    }
    return bots;
  }

  if (against || fight) {
    const rematch = await (fight
      ? client.call("GET /api/contests/{code}/me/fights/{result}", { code, result: fight })
      : client.call("GET /api/contests/{code}/me/matches/{other}", { code, other: against ?? "", number }));
    const bots = await keep(rematch.files.map(({ name, source = "" }) => ({ file: name, data: source })));
    shell.notices.notify("The opponent repeats its recorded moves here, whatever your bot does.");
    return {
      game,
      id: bots[0]?.id,
      scene: { matchup: matchupOf(library, rematch, bots, fight !== undefined), turn: Number(turn) || undefined },
    };
  }

  const { entrant } = await client.call("GET /api/contests/{code}/me", { code });
  const { rules } = await client.call("GET /api/contests/{code}", { code });
  const scene = { matchup: { rules } };
  const latest = entrant.handIns.findLast(({ hasSource }) => hasSource)?.number ?? 0;
  if (!handIn && (!latest || library.bots.peek().some((bot) => bot.game === game))) return { game, scene };
  const entry = await client.download("GET /api/contests/{code}/entrants/{id}/entry", {
    code,
    id: entrant.id,
    number: handIn ?? latest,
  });
  const data = await base64Of(entry);
  const [bot] = await keep(
    /\.zip$/i.test(entry.name) ? await shell.engine.call("backup.read", { file: data }) : [{ file: entry.name, data }],
  );
  return { game, id: bot?.id, scene };
}

/** A tournament's stats are keyed in. A league's are in the source, where they can be changed. */
function matchupOf(
  library: Library,
  { matchup: { sides, seed, settings }, side }: HostRematch,
  [, partner]: SavedBot[],
  keyedIn: boolean,
): Params {
  const [[mine, benched], [vs, vs2]] = side === 0 ? sides : [sides[1], sides[0]];
  const partnerPick = library.own.peek().find(({ id }) => id === partner?.id)?.pick;
  return {
    ...settings,
    seed,
    side: String(side),
    ...(vs && { vs: pickToText(vs) }),
    ...(vs2 && { vs2: pickToText(vs2) }),
    ...(partnerPick && {
      partner: playerToText(library, { ...partnerPick, stats: keyedIn ? benched?.stats : undefined }),
    }),
    ...(mine?.stats && keyedIn && { myStats: mine.stats }),
  };
}
