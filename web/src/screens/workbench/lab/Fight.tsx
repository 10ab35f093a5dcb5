import { useEffect, useState } from "preact/hooks";
import type { Match, Matchup } from "../../../engine/types";
import { useShell } from "../../../shell/shell";
import { Dialog } from "../../../ui/Dialog";
import { messageOf } from "../../../ui/errors";
import { Screening } from "../../../viewer/Screening";
import type { ToolProps } from "../tools";

export interface Watched {
  title: string;
  matchup: Matchup;
}

/** One of an experiment's fights, played again on an engine of its own, which closing stops. */
export function Fight({ title, matchup, onClose }: Watched & ToolProps) {
  const shell = useShell();
  const [{ match, problem }, setPlayed] = useState<{ match?: Match; problem?: string }>({});
  useEffect(
    () =>
      shell.aside(
        async (engine) => setPlayed({ match: await engine.call("match.play", matchup) }),
        (cause) => setPlayed({ problem: messageOf(cause) }),
      ),
    [matchup],
  );
  return (
    <Dialog wide title={title} onClose={onClose}>
      {match ? <Screening match={match} /> : <p role="status">{problem ?? "Playing the fight again…"}</p>}
    </Dialog>
  );
}
