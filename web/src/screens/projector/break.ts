import { useEffect, useState } from "preact/hooks";
import { catalog } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import type { GameId, Match, Pick } from "../../engine/types";
import { freshSeed } from "../../roster/links";
import { lengthOf } from "./clock";
import type { Playing } from "./MatchScene";

const restSeconds = 4;

/** Exhibition matches between built-ins, the games taking turns. It needs no console to keep going. */
export function useBreak(on: boolean): Playing | undefined {
  const [playing, setPlaying] = useState<Playing>();
  useEffect(() => {
    if (!on) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const play = async (round: number) => {
      // A match that fails is passed over, as there is nobody to tell.
      const match = await (round % 2 === 0 ? exhibitionDuel() : exhibitionFight()).catch(() => undefined);
      if (stopped) return;
      const clock = { seconds: 0, since: Date.now(), speed: 1 };
      setPlaying(match && { match, clock, caption: { label: "Break · Exhibition", names: match.story.sides } });
      timer = setTimeout(play, 1000 * (restSeconds + (match ? lengthOf(match.story) : 0)), round + 1);
    };
    void play(0);
    return () => {
      stopped = true;
      clearTimeout(timer);
      setPlaying(undefined);
    };
  }, [on]);
  return on ? playing : undefined;
}

/** Deals a game's built-ins at random, never the same one twice. */
function dealer(game: GameId): () => Pick {
  const names = catalog.builtIns[game].map(({ name }) => name);
  return () => ({ name: names.splice(Math.floor(Math.random() * names.length), 1).join() });
}

function exhibitionDuel(): Promise<Match> {
  const deal = dealer("rocket");
  return engine.call("rocket.duel", { bottom: deal(), top: deal(), rules: "standard", seed: freshSeed() });
}

function exhibitionFight(): Promise<Match> {
  const deal = dealer("digiwar");
  return engine.call("digiwar.fight", {
    teams: [
      [deal(), deal()],
      [deal(), deal()],
    ],
    settings: catalog.settings,
    seed: freshSeed(),
  });
}
