import { useEffect, useRef, useState } from "preact/hooks";
import type { Match } from "../engine/types";
import { freshSeed } from "../roster/links";
import { type Shell, useShell } from "../shell/shell";
import { lengthOf } from "../viewer/cut";
import type { Playing } from "./MatchScene";

const restSeconds = 4;

/** Highlights of the reel, then of exhibitions between built-ins, the games taking turns. It needs no console to keep going. */
export function useBreak(reel?: Match[]): Playing | undefined {
  const shell = useShell();
  const [playing, setPlaying] = useState<Playing>();
  const latest = useRef(reel);
  latest.current = reel;
  const on = reel !== undefined;
  useEffect(() => {
    if (!on) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const play = async (round: number) => {
      // A match that fails is passed over, as there is nobody to tell.
      const earlier = latest.current?.[round];
      const match = earlier ?? (await exhibition(shell, round).catch(() => undefined));
      if (stopped) return;
      const clock = { seconds: 0, since: Date.now(), speed: 1 };
      setPlaying(
        match && {
          match,
          clock,
          cut: "highlights",
          caption: { label: earlier ? "Break · The best so far" : "Break · Exhibition" },
        },
      );
      timer = setTimeout(play, 1000 * (restSeconds + (match ? lengthOf(match.story.cuts.highlights) : 0)), round + 1);
    };
    void play(0);
    return () => {
      stopped = true;
      clearTimeout(timer);
      setPlaying(undefined);
    };
  }, [on, shell]);
  return on ? playing : undefined;
}

/** Built-ins are dealt at random, never the same one twice. */
function exhibition({ catalog, engine }: Shell, round: number): Promise<Match> {
  const all = Object.values(catalog.games);
  const { id, teamSize } = all[round % all.length] ?? { id: "", teamSize: 0 };
  const names = catalog.builtIns[id]?.map(({ name }) => name) ?? [];
  const deal = () => ({ name: names.splice(Math.floor(Math.random() * names.length), 1).join() });
  const team = () => Array.from({ length: teamSize }, deal);
  return engine.call("match.play", { game: id, sides: [team(), team()], seed: freshSeed() });
}
