import { ArrowLeft } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { openRecord } from "../../engine/engine";
import type { Match } from "../../engine/types";
import { type Shell, ShellContext } from "../../shell/shell";
import { messageOf } from "../../ui/errors";
import { isolated } from "../../ui/Name";
import { Screening } from "../../viewer/Screening";
import "./published.css";

async function fetchMatch(shell: Shell, name: string): Promise<Match> {
  const response = /^[\d-]+$/.test(name) ? await fetch(`../matches/${name}.json`) : undefined;
  if (!response?.ok) throw new Error("These results have no such match. They may have been published again since.");
  return openRecord(shell.engine, await response.blob());
}

/** One match of a published results site. Its link names the match, and the entrant's page that it came from. */
export function Published({ opening, link }: { opening: Promise<Shell>; link: URLSearchParams }) {
  const [{ shell, match, problem }, setShown] = useState<{ shell?: Shell; match?: Match; problem?: string }>({});
  useEffect(() => {
    opening
      .then(async (shell) => setShown({ shell, match: await fetchMatch(shell, link.get("match") ?? "") }))
      .catch((cause: unknown) => setShown({ problem: messageOf(cause) }));
  }, [link]);
  const from = Number(link.get("from"));
  const title = match?.story.sides.map(isolated).join(" v ") ?? "A match";
  useEffect(() => {
    document.title = `${title} · Bot Arena`;
  }, [title]);
  return (
    <main class="published">
      <div class="row">
        <a class="button button-plain" href={from > 0 ? `../entrant-${from}.html` : "../index.html"}>
          <ArrowLeft size={18} aria-hidden="true" /> Results
        </a>
        <h1>{title}</h1>
      </div>
      {problem && <p role="alert">{problem}</p>}
      {!problem && !match && <progress aria-label="Loading" />}
      <ShellContext.Provider value={shell}>{match && <Screening match={match} />}</ShellContext.Provider>
    </main>
  );
}
