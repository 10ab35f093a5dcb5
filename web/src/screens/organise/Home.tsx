import { Clapperboard, FolderOpen, GraduationCap, Plus, Presentation, Trash2, Zap } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Organising } from "../../host/organising";
import { type Label, StoredEvents, StoredLeagues } from "../../saved/events";
import { addressOf } from "../../shell/address";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { FileButton } from "../../ui/fields";
import { Name } from "../../ui/Name";
import { timeInWords } from "../../ui/words";
import { OnHost } from "./OnHost";
import { Organiser } from "./organiser";
import { DropZone } from "./parts";

export function Home() {
  const onHost = useShell().get(Organising).hasKey.value;
  return (
    <>
      <div class="organise-head">
        <h1>Organise</h1>
        <p class="muted">A league for a class, or a tournament for a hall. It needs no account, and no internet.</p>
      </div>
      {onHost && <OnHost />}
      <div class="organise-ways">
        <section class="panel stack organise-first">
          <h2>
            <GraduationCap size={22} aria-hidden="true" /> A class league
          </h2>
          <ol class="three-steps">
            <li>Drop the download</li>
            <li>Read the table</li>
            <li>Send the results</li>
          </ol>
          <DropZone>
            Drop <strong>Download all</strong> from Moodle or Canvas here, a shared drive's folder, or loose Java files.
            They may be for either game, and they stay on this computer.
          </DropZone>
        </section>
        <section class="panel stack">
          <h2>
            <Presentation size={22} aria-hidden="true" /> A match day
          </h2>
          <p class="muted">A Digiwar tournament between schools, with blind picks, live on a projector.</p>
          <div class="row">
            <a class="button button-plain" href="#/matchday?new=event">
              <Plus size={18} aria-hidden="true" /> New event
            </a>
            <a class="button button-plain" href="#/matchday?new=rehearsal">
              <Clapperboard size={18} aria-hidden="true" /> Start a rehearsal
            </a>
            <a href="#/matchday?tab=shows">Shows and the projector</a>
          </div>
        </section>
        <section class="panel stack">
          <h2>
            <Zap size={22} aria-hidden="true" /> A quick try
          </h2>
          <p class="muted">The built-ins and your own bots, played at once and shared as a link.</p>
          <div class="row">
            <a class="button button-plain" href="#/league">
              Rocket league
            </a>
            <a class="button button-plain" href="#/tournament">
              Digiwar tournament
            </a>
          </div>
        </section>
      </div>
      <Saved />
      {!onHost && (
        <p class="muted">
          For a class or a hall to join from their own devices, run <code>botarena host</code> and open the link that it
          prints.
        </p>
      )}
    </>
  );
}

interface Listed extends Label {
  kind: string;
  address: string;
  discard: () => Promise<void>;
}

function Saved() {
  const shell = useShell();
  const organiser = shell.get(Organiser);
  const [listed, setListed] = useState<Listed[]>([]);
  const load = async () => {
    const [leagues, events] = [shell.get(StoredLeagues), shell.get(StoredEvents)];
    const all = [
      ...(await leagues.all()).map((label) => ({
        ...label,
        kind: "League",
        address: addressOf("/organise", { league: label.id }),
        discard: () => {
          organiser.forget({ league: label.id });
          return leagues.discard(label.id);
        },
      })),
      ...(await events.all()).map((label) => ({
        ...label,
        kind: label.rehearsal ? "Rehearsal" : "Match day",
        address: addressOf("/matchday", { open: label.id }),
        discard: () => events.discard(label.id),
      })),
    ];
    setListed(all.toSorted((a, b) => b.savedAt - a.savedAt));
  };
  // A browser that stores nothing has nothing to list.
  useEffect(() => void load().catch(() => undefined), []);
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>Saved in this browser</h2>
        <FileButton icon={FolderOpen} accept=".json" onFiles={(files) => organiser.take({ files, folders: [] })}>
          Open an exported contest
        </FileButton>
      </div>
      {listed.length === 0 && <p class="muted">Nothing yet. Each league and match day is kept here as it goes.</p>}
      <ul class="contest-list">
        {listed.map((saved) => (
          <li key={saved.id}>
            <p>
              <a href={saved.address}>
                <Name>{saved.title}</Name>
              </a>{" "}
              <span class="muted">
                {[saved.kind, saved.progress, timeInWords(saved.savedAt)].filter(Boolean).join(" · ")}
              </span>
            </p>
            <ConfirmButton
              icon={Trash2}
              label="Delete"
              question="Delete this contest?"
              yes="Delete contest"
              onConfirm={() => saved.discard().then(load)}
            >
              <p>
                <strong>
                  <Name>{saved.title}</Name>
                </strong>{" "}
                goes from this browser for good, with its entries and results. A file that you exported is not affected.
              </p>
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
