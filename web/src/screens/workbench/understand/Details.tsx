import { ChevronsDown, ChevronsUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../../ui/Button";
import { Segmented } from "../../../ui/fields";
import { SideBadge } from "../../../ui/SideBadge";
import { Log } from "../../../viewer/Log";
import { playback, showFault, type Trial } from "../trial";
import { Inside } from "./Inside";
import { Summary } from "./Summary";
import "./understand.css";

const tabs = [
  ["log", "Log"],
  ["inside", "Inside my bot"],
  ["summary", "Summary"],
] as const;

/** Under the match: three ways of seeing why it went as it did. */
export function Details({ trial }: { trial: Trial }) {
  const [tab, setTab] = useState<(typeof tabs)[number][0]>("log");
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
    </div>
  );
}
