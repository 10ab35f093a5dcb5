import { BookOpen, Download, FolderOpen, Link } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { route } from "../../app/router";
import type { Match } from "../../engine/types";
import { loadProgram } from "../../stage/program";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton, Segmented } from "../../ui/fields";
import { download } from "../../ui/files";
import { complain, notify } from "../../ui/notices";
import { Log } from "../../viewer/Log";
import { matchFileName, Viewer } from "../../viewer/Viewer";
import { type Game, games } from "./games";
import { Intro } from "./Intro";
import { busy, choose, currentAddress, follow, lastSetUp, leave, openRecord, playback, showing } from "./showing";
import "./watch.css";
import "./sideways.css";

// The picture downloads alongside the engine. If that fails, the stage says so.
loadProgram().catch(() => undefined);

export default function Watch() {
  const address = route.value;
  useEffect(() => void follow(address), [address]);
  useEffect(() => leave, []);
  const sides = showing.value?.match.story.sides.join(" v ");
  useEffect(() => {
    if (sides) document.title = `${sides} · Bot Arena`;
  }, [sides]);
  if (!showing.value) {
    return (
      <div class="loading">
        <h1>Setting up the match</h1>
        <progress aria-label="Setting up the match" />
      </div>
    );
  }
  const { match, params, fileName, home } = showing.value;
  const game = games[match.game];
  return (
    <div class={home ? "watch watch-home" : "watch"}>
      {!home && <h1 class="visually-hidden">{game.title}</h1>}
      <Viewer
        match={match}
        playback={playback}
        onRematch={fileName === undefined ? () => choose(game, game.rematch(params)) : undefined}
      >
        {busy.value && (
          <p class="watch-busy" role="status">
            The bots are thinking…
          </p>
        )}
      </Viewer>
      <div class="watch-side">
        {home ? (
          <Intro />
        ) : (
          <section class="panel stack" aria-label="Set up a match">
            <div class="watch-games">
              <Segmented
                label="Game"
                value={game.id}
                options={Object.values(games).map(({ id, title }) => [id, title] as const)}
                onChange={(id) => choose(games[id], lastSetUp[id] ?? {})}
              />
            </div>
            {fileName !== undefined && (
              <p class="watch-file">
                Showing <strong>{fileName}</strong>. A change below starts a new match.
              </p>
            )}
            <game.Form params={params} onChange={(next) => choose(game, next)} />
          </section>
        )}
        <section class="panel watch-log" aria-label="What happened">
          <Actions game={game} match={match} shareable={fileName === undefined} />
          <Log story={match.story} playback={playback} />
        </section>
      </div>
    </div>
  );
}

function Actions({ game, match, shareable }: { game: Game; match: Match; shareable: boolean }) {
  const [explaining, setExplaining] = useState(false);
  return (
    <div class="watch-actions">
      <Button kind="quiet" icon={BookOpen} onClick={() => setExplaining(true)}>
        How it works
      </Button>
      <IconButton icon={Link} label="Copy link" disabled={!shareable} onClick={copyLink} />
      <IconButton
        icon={Download}
        label="Save record"
        onClick={() => download(`${matchFileName(match)}.json`, match.record, "application/json")}
      />
      <FileButton kind="quiet" icon={FolderOpen} onFiles={openRecord}>
        Open<span class="visually-hidden"> record</span>
      </FileButton>
      {explaining && (
        <Dialog title={`How ${game.title} works`} onClose={() => setExplaining(false)}>
          <game.HowItWorks />
        </Dialog>
      )}
    </div>
  );
}

async function copyLink(): Promise<void> {
  const address = currentAddress(playback.playing.peek() || playback.ended.peek() ? undefined : playback.turn.peek());
  try {
    await navigator.clipboard.writeText(new URL(address ?? "", location.href).href);
    notify("Link copied.");
  } catch {
    complain("The browser does not allow copying here. Copy the address from its address bar: that is the link.");
  }
}
