import { Bot, Copy, Download, Trash2, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../../games/games";
import type { SavedBot } from "../../../library/format";
import { DAYS_IN_BIN } from "../../../library/library";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { EmptyState } from "../../../ui/EmptyState";
import { isolated, Name } from "../../../ui/Name";
import { useWorkbench } from "../state/workbench";
import { toolsAt } from "../tools";
import { downloadAll, downloadBot } from "./downloads";
import { ImportButton } from "./NewBot";
import { when } from "./when";

const mostListed = 50;
const fewestSearched = 8;

export function MyBots({ onClose }: { onClose: () => void }) {
  const { library, bench, opening, shell, dialog } = useWorkbench();
  const [search, setSearch] = useState("");
  const [justDeleted, setJustDeleted] = useState("");

  const [bots, work] = [library.bots.value, library.work.value];
  const undoable = library.withId(justDeleted);
  const found = bots.filter((bot) => bot.label.toLowerCase().includes(search.trim().toLowerCase()));
  const remove = (bot: SavedBot) => {
    library.delete(bot.id);
    setJustDeleted(bot.id);
    if (bot.id === bench.opened.peek().id) opening.openLatest(bot.game).catch(shell.notices.complain);
  };
  const openTool = (id: string) => {
    onClose();
    dialog.value = id;
  };
  const actions = (
    <>
      <ImportButton onDone={onClose} />
      <Button icon={Download} disabled={work.length === 0} onClick={() => downloadAll(work)}>
        Download all
      </Button>
      {toolsAt("library", bench.game.value).map(({ id, icon, label, idea }) => (
        <Button key={id} icon={icon} title={idea} onClick={() => openTool(id)}>
          {label}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog title="My bots" onClose={onClose} actions={actions}>
      <div class="stack">
        {undoable?.deleted && <Undo key={undoable.id} bot={undoable} />}
        {(bots.length >= fewestSearched || search) && (
          <input
            type="search"
            aria-label="Search my bots"
            placeholder="Search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
        {bots.length === 0 && (
          <EmptyState icon={Bot} title="No bots yet">
            <p>A bot is saved in this browser as soon as you change it.</p>
          </EmptyState>
        )}
        <ul class="bench-list" aria-label="Saved bots">
          {found.slice(0, mostListed).map((bot) => (
            <Row key={bot.id} bot={bot} onLeave={onClose} onDelete={() => remove(bot)} />
          ))}
        </ul>
        {found.length > mostListed && <p class="muted">Search to find the other {found.length - mostListed}.</p>}
        {found.length === 0 && search && <p class="muted">None has that in its name.</p>}
        <Bin />
        {work.length > 0 && (
          <p class="muted">
            Your bots and missions are kept in this browser alone, which may clear them: Safari does after seven days
            without a visit. <strong>Download all</strong> gives a file to keep, and to import again.
          </p>
        )}
      </div>
    </Dialog>
  );
}

function Row({ bot, onLeave, onDelete }: { bot: SavedBot; onLeave: () => void; onDelete: () => void }) {
  const { bench, opening } = useWorkbench();
  const label = isolated(bot.label);
  const leaving = (action: () => void) => () => {
    onLeave();
    action();
  };
  return (
    <li>
      <button
        type="button"
        class="bench-entry"
        aria-current={bot.id === bench.opened.value.id}
        onClick={leaving(() => opening.open({ game: bot.game, id: bot.id }))}
      >
        <strong>{label}</strong>{" "}
        <small>
          {gameOf(bot.game).title}
          {bot.plan && ", without code"} · {when(bot.edited)}
        </small>
      </button>
      <IconButton icon={Copy} label={`Copy ${label}`} onClick={leaving(() => opening.fork(bot.game, bot))} />
      <IconButton icon={Download} label={`Download ${label}`} onClick={() => downloadBot(bot)} />
      <IconButton icon={Trash2} label={`Delete ${label}`} onClick={onDelete} />
    </li>
  );
}

/** Takes the focus, as the Delete button that had it has gone. */
function Undo({ bot }: { bot: SavedBot }) {
  const { library } = useWorkbench();
  const banner = useRef<HTMLParagraphElement>(null);
  useEffect(() => banner.current?.querySelector("button")?.focus(), []);
  return (
    <p ref={banner} class="bench-banner" role="status">
      <span>
        Deleted <Name>{bot.label}</Name>.
      </span>
      <Button icon={Undo2} onClick={() => library.restore(bot.id)}>
        Undo
      </Button>
    </p>
  );
}

function Bin() {
  const { library } = useWorkbench();
  const binned = library.deleted.value.filter((bot) => !bot.mission);
  if (binned.length === 0) return null;
  return (
    <details class="bench-bin">
      <summary>
        Deleted in the last {DAYS_IN_BIN} days ({binned.length})
      </summary>
      <ul class="bench-list">
        {binned.map((bot) => (
          <li key={bot.id}>
            <span class="bench-entry">
              <strong>
                <Name>{bot.label}</Name>
              </strong>{" "}
              <small>deleted {when(bot.deleted ?? 0)}</small>
            </span>
            <Button icon={Undo2} aria-label={`Restore ${isolated(bot.label)}`} onClick={() => library.restore(bot.id)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
