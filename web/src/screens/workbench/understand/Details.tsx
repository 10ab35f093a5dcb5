import { ChevronsDown, ChevronsUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../../ui/Button";
import { Segmented } from "../../../ui/fields";
import { SideBadge } from "../../../ui/SideBadge";
import { Log } from "../../../viewer/Log";
import { LoadedTool } from "../LoadedTool";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";
import { toolsAt } from "../tools";
import { Inside } from "./Inside";
import { Summary } from "./Summary";
import "./understand.css";

const usualTabs = [
  ["log", "Log"],
  ["inside", "Inside my bot"],
  ["summary", "Summary"],
] as const;

/** Under the match: ways of seeing why it went as it did. */
export function Details({ trial }: { trial: Trial }) {
  const { bench, trials, details } = useWorkbench();
  const { playback, showFault } = trials;
  const offered = toolsAt("details", bench.game.value);
  const tabs = [...usualTabs, ...offered.map(({ id, label }) => [id, label] as const)];
  const tab = tabs.some(([id]) => id === details.value) ? details.value : "log";
  const setTab = (id: string) => (details.value = id);
  const tool = offered.find(({ id }) => id === tab);
  const [enlarged, setEnlarged] = useState(false);
  const { story } = trial.match;
  return (
    <div class="panel bench-details">
      <div class="bench-bar">
        <Segmented label="Details" value={tab} options={tabs} onChange={setTab} />
        <p class="bench-result" role="status" title={story.reason}>
          {story.winner !== null && <SideBadge side={story.winner} />}
          <span>{story.headline}</span>
        </p>
        <IconButton
          class="bench-enlarge"
          icon={enlarged ? ChevronsDown : ChevronsUp}
          label="More room for the details"
          aria-pressed={enlarged}
          onClick={() => setEnlarged(!enlarged)}
        />
      </div>
      {tab === "log" && <Log story={story} playback={playback} onFault={showFault} />}
      {tab === "inside" && <Inside trial={trial} />}
      {tab === "summary" && <Summary trial={trial} />}
      {tool && <LoadedTool tool={tool} onClose={() => setTab("log")} />}
    </div>
  );
}
