import { BookOpen, Download, FolderOpen, Link } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { gameOf, gameOptions } from "../../games/games";
import { useShell } from "../../shell/shell";
import { Button, IconButton } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { FileButton, Segmented } from "../../ui/fields";
import { download } from "../../ui/files";
import { isolated, Name } from "../../ui/Name";
import { Log } from "../../viewer/Log";
import { matchFileName, Viewer } from "../../viewer/Viewer";
import { Intro, OnNow } from "./Intro";
import { Watcher } from "./watcher";
import "./watch.css";
import "./sideways.css";

export default function Watch() {
  const shell = useShell();
  const watcher = shell.get(Watcher);
  const { showing, busy, playback } = watcher;
  const route = shell.address.route.value;
  useEffect(() => void watcher.follow(route), [route]);
  useEffect(() => () => watcher.leave(), []);
  const sides = showing.value?.match.story.sides.map(isolated).join(" v ");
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
  const { match, params, home } = showing.value;
  const game = gameOf(match.game);
  return (
    <div class={home ? "watch watch-home" : "watch"}>
      {home ? <OnNow /> : <h1 class="visually-hidden">{game.title}</h1>}
      <Viewer
        match={match}
        playback={playback}
        onRematch={params.file === undefined ? () => watcher.rematch(game, params) : undefined}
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
        ) : params.file !== undefined ? (
          <section class="panel stack watch-file" aria-label="Record">
            <p>
              Showing{" "}
              <strong>
                <Name>{params.file}</Name>
              </strong>
              , a saved match of {game.title}.
            </p>
            <Button onClick={() => watcher.choose(game)}>Set up another match</Button>
          </section>
        ) : (
          <section class="panel stack" aria-label="Set up a match">
            <div class="watch-games">
              <Segmented
                label="Game"
                value={game.id}
                options={gameOptions}
                onChange={(id) => watcher.choose(gameOf(id))}
              />
            </div>
            <game.Form params={params} onChange={(next) => watcher.choose(game, next)} />
          </section>
        )}
        <section class="panel watch-log" aria-label="What happened">
          <Actions game={game} shareable={params.file === undefined} />
          <Log story={match.story} playback={playback} />
        </section>
      </div>
    </div>
  );
}

function Actions({ game, shareable }: { game: Game; shareable: boolean }) {
  const shell = useShell();
  const watcher = shell.get(Watcher);
  const [explaining, setExplaining] = useState(false);
  const copyLink = async () => {
    await watcher.settled();
    await copyText(watcher.link());
    shell.notices.notify("Link copied.");
  };
  const save = async () => {
    const match = await watcher.settled();
    if (match) download(`${matchFileName(match)}.json`, match.record, "application/json");
  };
  return (
    <div class="watch-actions">
      <Button kind="quiet" icon={BookOpen} onClick={() => setExplaining(true)}>
        How it works
      </Button>
      <IconButton
        icon={Link}
        label="Copy link"
        disabled={!shareable}
        onClick={() => copyLink().catch(shell.notices.complain)}
      />
      <IconButton icon={Download} label="Save record" onClick={save} />
      <FileButton kind="quiet" icon={FolderOpen} onFiles={watcher.openRecord}>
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
