import { ChevronDown, Download, History, Link, Plus, Share2, TriangleAlert } from "lucide-preact";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { labels, myBots, saveAgain, unsaved } from "../../library/bots";
import { storageTrouble } from "../../library/storage";
import { Button, IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { complain } from "../../ui/notices";
import { adopt, draft, game, opened } from "./bench";
import { MyBots } from "./dialogs/MyBots";
import { NewBot } from "./dialogs/NewBot";
import { Share } from "./dialogs/Share";
import { Submission } from "./dialogs/Submission";
import { Versions } from "./dialogs/Versions";
import { downloadAll, downloadBot } from "./downloads";
import { Editor } from "./editor/Editor";
import { gameOptions } from "./games";
import { openLatest } from "./opening";
import { PlanEditor } from "./plan/PlanEditor";
import { RunBar } from "./RunBar";

type DialogType = ComponentType<{ onClose: () => void; onHandIn: () => void }>;

/** The left half: the bot, and all that is done to it. */
export function Desk() {
  const [{ Open }, setDialog] = useState<{ Open?: DialogType }>({});
  const opening = (Open: DialogType) => () => setDialog({ Open });
  const { id, key, fromLink } = opened.value;
  const { name, plan } = draft.value;
  return (
    <section class="panel bench-desk" aria-label="Your bot">
      <div class="bench-bar">
        <Segmented
          label="Game"
          value={game.value}
          options={gameOptions}
          onChange={(next) => openLatest(next).catch(complain)}
        />
        <Button class="bench-name" aria-haspopup="dialog" title="My bots" onClick={opening(MyBots)}>
          <span class="visually-hidden">My bots: </span>
          <span class="bench-name-text">{labels.value.get(id ?? "") ?? name}</span>
          <ChevronDown size={16} aria-hidden="true" />
        </Button>
        <Button icon={Plus} aria-haspopup="dialog" onClick={opening(NewBot)}>
          New
        </Button>
        <div class="bench-tools">
          <IconButton icon={History} label="Earlier versions" onClick={opening(Versions)} />
          <IconButton icon={Download} label="Download as a .java file" onClick={() => downloadBot(draft.peek())} />
          <IconButton icon={Share2} label="Share" onClick={opening(Share)} />
        </div>
      </div>
      <StorageWarning />
      {fromLink && (
        <p class="bench-banner">
          <Link size={18} aria-hidden="true" />
          <span>This came from a link. Your own bots are as you left them.</span>
          <Button onClick={adopt}>Keep a copy</Button>
        </p>
      )}
      {plan ? <PlanEditor key={key} plan={plan} /> : <Editor key={key} />}
      <RunBar />
      {Open && <Open onClose={() => setDialog({})} onHandIn={opening(Submission)} />}
    </section>
  );
}

const troubles = {
  full: "The browser's storage is full, so your changes are not saved.",
  blocked: "The browser is blocking storage, so your changes are not saved.",
};

function StorageWarning() {
  const trouble = storageTrouble.value;
  if (!trouble) return null;
  const rescue = () => {
    const atRisk = myBots.peek().filter((bot) => unsaved.peek().has(bot.id));
    if (atRisk.length > 1) downloadAll(atRisk);
    else downloadBot(atRisk[0] ?? draft.peek());
  };
  return (
    <p class="bench-banner bench-banner-bad">
      <TriangleAlert size={18} aria-hidden="true" />
      <span role="alert">{troubles[trouble]} Download them before you close this tab.</span>
      <Button onClick={rescue}>Download my work</Button>
      {trouble === "full" && <Button onClick={saveAgain}>Try again</Button>}
    </p>
  );
}
