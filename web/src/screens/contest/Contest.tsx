import { Lock, SearchX, Snowflake, WifiOff } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { HostState } from "../../engine/service.gen";
import { forgetPass, latestPass, passFor } from "../../host/passes";
import { addressOf } from "../../shell/address";
import { excerpt } from "../../shell/link";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { isolated, Name } from "../../ui/Name";
import { Warning } from "../../ui/Warning";
import { AskOne } from "./AskOne";
import { League } from "./League";
import { Tournament } from "./Tournament";
import { useVisit, Visit, VisitContext } from "./visit";
import { Watching } from "./Watching";
import "./contest.css";

/** What entrants and spectators see of a hosted contest. It fetches no WASM until a match is watched. */
export default function ContestScreen() {
  const shell = useShell();
  const { params } = shell.address.route.value;
  const code = (params.code || latestPass()?.code)?.toUpperCase();
  const visit = useMemo(() => code && new Visit(shell, code), [shell, code]);
  useLayoutEffect(() => void (visit && params.key && visit.entrant.use(params.key)), [visit, params]);
  useEffect(() => (visit ? visit.start() : undefined), [visit]);
  if (!visit)
    return (
      <div class="contest-door panel stack">
        <h1>Find your contest</h1>
        <AskCode />
      </div>
    );
  return (
    <VisitContext.Provider key={code} value={visit}>
      <Followed />
    </VisitContext.Provider>
  );
}

function AskCode() {
  const { address } = useShell();
  const open = (code: string) => address.navigate(addressOf("/contest", { code: code.replaceAll(" ", "") }));
  return <AskOne label="The code on the projector" action="Open" capitals onAnswer={open} />;
}

function Followed() {
  const { feed, code } = useVisit();
  const state = feed.state.value;
  useEffect(() => {
    if (state) document.title = `${isolated(state.title)} · Bot Arena`;
  }, [state?.title]);
  if (feed.connection.value === "gone") return <Gone />;
  return (
    <div class="hosted">
      <Connection />
      {state ? <Heading state={state} /> : <h1>Contest {excerpt(code)}</h1>}
      {!state && <progress aria-label="Loading" />}
      {state && (state.board ? <Tournament state={state} board={state.board} /> : <League state={state} />)}
      {state && <Watching state={state} />}
    </div>
  );
}

function Gone() {
  const { code, shell } = useVisit();
  const forget = () => {
    forgetPass(code);
    shell.address.navigate(addressOf("/contest"));
  };
  return (
    <div class="contest-door">
      <h1 class="visually-hidden">Contest</h1>
      <EmptyState icon={SearchX} title="No such contest">
        <p role="alert">This host has no contest with the code {excerpt(code)}. It may be mistyped, or deleted.</p>
        <AskCode />
        {passFor(code) && <Button onClick={forget}>Forget it on this device</Button>}
      </EmptyState>
    </div>
  );
}

function Connection() {
  const { feed } = useVisit();
  if (feed.connection.value === "good") return null;
  const heard = feed.heard.value;
  return (
    <p class="hosted-lost" role="alert">
      <WifiOff size={20} aria-hidden="true" />
      <span>
        <strong>Connection lost.</strong>{" "}
        {heard > 0 && `This is how things stood at ${new Date(heard).toLocaleTimeString()}. `}
        Trying again…
      </span>
    </p>
  );
}

function Heading({ state }: { state: HostState }) {
  const { catalog } = useShell();
  return (
    <>
      <header class="hosted-heading">
        <h1>
          <Name>{state.title}</Name>
        </h1>
        <p class="muted">
          {catalog.games[state.game]?.title} {state.format} · <span translate={false}>{state.code}</span>
        </p>
      </header>
      {state.frozen && (
        <Warning icon={Snowflake}>The table is frozen. It stays as it is until the organiser reveals it.</Warning>
      )}
      {state.closed && <Warning icon={Lock}>This contest has closed.</Warning>}
    </>
  );
}
