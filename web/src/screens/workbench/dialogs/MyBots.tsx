import { Bot, Copy, Download, Package, Trash2, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { botWithId, DAYS_IN_BIN, deleteBot, deletedBots, labels, myBots, restoreBot } from "../../../library/bots";
import type { SavedBot } from "../../../library/format";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { EmptyState } from "../../../ui/EmptyState";
import { complain } from "../../../ui/notices";
import { game, opened } from "../bench";
import { downloadAll, downloadBot } from "../downloads";
import { games } from "../games";
import { fork, open, openLatest } from "../opening";
import { ImportButton } from "./NewBot";
import { when } from "./when";

const mostListed = 50;
const fewestSearched = 8;

export function MyBots({ onClose, onHandIn }: { onClose: () => void; onHandIn: () => void }) {
  const [search, setSearch] = useState("");
  const [justDeleted, setJustDeleted] = useState("");

  const bots = myBots.value;
  const undoable = botWithId(justDeleted);
  const found = bots.filter((bot) => bot.name.toLowerCase().includes(search.trim().toLowerCase()));
  const remove = (bot: SavedBot) => {
    deleteBot(bot.id);
    setJustDeleted(bot.id);
    if (bot.id === opened.peek().id) openLatest(bot.game).catch(complain);
  };
  const actions = (
    <>
      <ImportButton onDone={onClose} />
      <Button icon={Download} disabled={bots.length === 0} onClick={() => downloadAll(bots)}>
        Download all
      </Button>
      {game.value === "digiwar" && (
        <Button icon={Package} onClick={onHandIn}>
          School submission
        </Button>
      )}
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
      </div>
    </Dialog>
  );
}

function Row({ bot, onLeave, onDelete }: { bot: SavedBot; onLeave: () => void; onDelete: () => void }) {
  const label = labels.value.get(bot.id);
  const leaving = (action: () => void) => () => {
    onLeave();
    action();
  };
  return (
    <li>
      <button
        type="button"
        class="bench-entry"
        aria-current={bot.id === opened.value.id}
        onClick={leaving(() => open({ game: bot.game, id: bot.id }))}
      >
        <strong>{label}</strong>{" "}
        <small>
          {games[bot.game].title}
          {bot.plan && ", without code"} · {when(bot.edited)}
        </small>
      </button>
      <IconButton icon={Copy} label={`Copy ${label}`} onClick={leaving(() => fork(bot.game, bot))} />
      <IconButton icon={Download} label={`Download ${label}`} onClick={() => downloadBot(bot)} />
      <IconButton icon={Trash2} label={`Delete ${label}`} onClick={onDelete} />
    </li>
  );
}

/** Takes the focus, as the Delete button that had it has gone. */
function Undo({ bot }: { bot: SavedBot }) {
  const banner = useRef<HTMLParagraphElement>(null);
  useEffect(() => banner.current?.querySelector("button")?.focus(), []);
  return (
    <p ref={banner} class="bench-banner" role="status">
      <span>Deleted {bot.name}.</span>
      <Button icon={Undo2} onClick={() => restoreBot(bot.id)}>
        Undo
      </Button>
    </p>
  );
}

function Bin() {
  const binned = deletedBots.value;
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
              <strong>{bot.name}</strong> <small>deleted {when(bot.deleted ?? 0)}</small>
            </span>
            <Button icon={Undo2} aria-label={`Restore ${bot.name}`} onClick={() => restoreBot(bot.id)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
