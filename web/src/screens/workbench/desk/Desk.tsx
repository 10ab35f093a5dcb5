import { ChevronDown, Download, History, Plus, Share2, Wrench } from "lucide-preact";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { gameOptions } from "../../../games/games";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Segmented } from "../../../ui/fields";
import { Name } from "../../../ui/Name";
import { downloadBot } from "../bots/downloads";
import { MyBots } from "../bots/MyBots";
import { NewBot } from "../bots/NewBot";
import { Versions } from "../bots/Versions";
import { Editor } from "../editor/Editor";
import { LoadedTool } from "../LoadedTool";
import { Goal, Invitation } from "../missions/Goal";
import { PlanEditor } from "../plan/PlanEditor";
import { useWorkbench } from "../state/workbench";
import { type ToolProps, tools, toolsAt } from "../tools";
import { Banners } from "./Banners";
import { RunBar } from "./RunBar";
import { Share } from "./Share";

/** The left half: the bot, and all that is done to it. */
export function Desk() {
  const { bench, opening, missions, shell, dialog, panel } = useWorkbench();
  const [{ Open }, setOpen] = useState<{ Open?: ComponentType<ToolProps> }>({});
  const opens = (Open: ComponentType<ToolProps>) => () => setOpen({ Open });
  const { key, game, mission } = bench.opened.value;
  const { plan } = bench.draft.value;
  const unwritten = bench.planProblem.value !== undefined;
  const inDialog = tools.find(({ id }) => id === dialog.value);
  const inPanel = toolsAt("run", game).find(({ id }) => id === panel.value);
  return (
    <section class="panel bench-desk" aria-label="Your bot">
      <div class="bench-bar">
        <Segmented
          label="Game"
          value={game}
          options={gameOptions}
          onChange={(next) =>
            (mission ? missions.openNext(next) : opening.openLatest(next)).catch(shell.notices.complain)
          }
        />
        <Button class="bench-name" aria-haspopup="dialog" title="My bots" onClick={opens(MyBots)}>
          {!mission && <span class="visually-hidden">My bots: </span>}
          <span class="bench-name-text">{mission ? "My bots" : <Name>{bench.label.value}</Name>}</span>
          <ChevronDown size={16} aria-hidden="true" />
        </Button>
        <Button icon={Plus} aria-haspopup="dialog" onClick={opens(NewBot)}>
          New
        </Button>
        <div class="bench-tools">
          {!mission && <IconButton icon={Wrench} label="Tools" onClick={opens(ToolMenu)} />}
          <IconButton icon={History} label="Earlier versions" onClick={opens(Versions)} />
          <IconButton
            icon={Download}
            label="Download as a .java file"
            disabled={unwritten}
            onClick={() => downloadBot(bench.draft.peek())}
          />
          <IconButton icon={Share2} label="Share" disabled={unwritten} onClick={opens(Share)} />
        </div>
      </div>
      <Banners />
      {mission ? <Goal mission={mission} /> : <Invitation />}
      {plan ? <PlanEditor key={key} plan={plan} /> : <Editor key={key} hidden={inPanel?.hidesEditor} />}
      {inPanel && !plan && <LoadedTool tool={inPanel} onClose={() => (panel.value = undefined)} />}
      <RunBar />
      {Open && <Open onClose={() => setOpen({})} />}
      {inDialog && <LoadedTool tool={inDialog} onClose={() => (dialog.value = undefined)} />}
    </section>
  );
}

function ToolMenu({ onClose }: ToolProps) {
  const { bench, dialog } = useWorkbench();
  const choose = (id: string) => {
    onClose();
    dialog.value = id;
  };
  return (
    <Dialog title="Tools" onClose={onClose}>
      <div class="bench-cards">
        {toolsAt("menu", bench.game.value).map((tool) => (
          <button key={tool.id} type="button" onClick={() => choose(tool.id)}>
            <tool.icon size={28} aria-hidden="true" />
            <span>
              <strong>{tool.label}</strong> {tool.idea}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
