import { Link, Trash2, TriangleAlert } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { downloadAll, downloadBot } from "../bots/downloads";
import { useWorkbench } from "../state/workbench";

/** Above the editor: whatever keeps the bot from being simply saved. */
export function Banners() {
  const { bench, library } = useWorkbench();
  const saved = bench.saved.value;
  return (
    <>
      <StorageWarning />
      {bench.opened.value.fromLink && (
        <p class="bench-banner">
          <Link size={18} aria-hidden="true" />
          <span>This came from a link. Your own bots are as you left them.</span>
          <Button onClick={() => bench.keepCopy()}>Keep a copy</Button>
        </p>
      )}
      {saved?.deleted && (
        <p class="bench-banner">
          <Trash2 size={18} aria-hidden="true" />
          <span role="status">This bot has been deleted. A change to it brings it back.</span>
          <Button onClick={() => library.restore(saved.id)}>Restore</Button>
        </p>
      )}
    </>
  );
}

const troubles = {
  full: "The browser's storage is full, so your changes are not saved.",
  blocked: "The browser is blocking storage, so your changes are not saved.",
};

function StorageWarning() {
  const { bench, library } = useWorkbench();
  const trouble = library.storage.trouble.value;
  if (!trouble) return null;
  const rescue = () => {
    const atRisk = library.work.peek().filter((bot) => library.unsaved.peek().has(bot.id));
    if (atRisk.length > 1) downloadAll(atRisk);
    else downloadBot(atRisk[0] ?? bench.draft.peek());
  };
  return (
    <p class="bench-banner bench-banner-bad">
      <TriangleAlert size={18} aria-hidden="true" />
      <span role="alert">{troubles[trouble]} Download them before you close this tab.</span>
      <Button onClick={rescue}>Download my work</Button>
      {trouble === "full" && <Button onClick={() => library.saveAgain()}>Try again</Button>}
    </p>
  );
}
