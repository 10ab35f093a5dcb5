import { Compass, RotateCw, Unplug } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { whole } from "../engine/builds";
import { loadCatalog } from "../engine/catalog";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { messageOf } from "../ui/errors";
import { clearProblems, Notices } from "../ui/notices";
import logo from "./logo.svg";
import { route } from "./router";
import { type Screen, screens } from "./screens";
import "./app.css";

export function App() {
  const { path } = route.value;
  const screen = screens.find((candidate) => candidate.paths.includes(path));
  return (
    <>
      {!screen?.bare && <Header current={path === "/" ? undefined : screen} />}
      <main class={screen?.bare ? undefined : "screen"}>
        {screen ? <Loaded key={screen.title} screen={screen} /> : <NotFound path={path} />}
      </main>
      <Notices />
    </>
  );
}

function Header({ current }: { current?: Screen }) {
  return (
    <header class="site-header">
      <a class="brand" href="#/">
        <img src={logo} alt="" width={28} height={28} />
        <span>Bot Arena</span>
      </a>
      <nav aria-label="Screens">
        {screens.map(
          (screen) =>
            screen.link && (
              <a
                key={screen.title}
                href={`#${screen.link.path}`}
                aria-current={screen === current ? "page" : undefined}
              >
                {screen.link.label}
              </a>
            ),
        )}
      </nav>
    </header>
  );
}

function Loaded({ screen }: { screen: Screen }) {
  const [loaded, setLoaded] = useState<{ default?: ComponentType; failure?: unknown }>({});
  const [crash] = useErrorBoundary(reportError);
  const build = screen.build ?? whole;
  useEffect(() => {
    document.title = `${screen.title} · Bot Arena`;
    Promise.all([screen.load(), loadCatalog(), build.load()]).then(
      ([module]) => setLoaded({ default: module.default }),
      (failure: unknown) => setLoaded({ failure }),
    );
    return clearProblems;
  }, [screen, build]);

  if (loaded.failure || crash) return <Failure cause={loaded.failure ?? crash} />;
  if (loaded.default) return <loaded.default />;
  return (
    <div class="loading">
      <h1>Loading the arena</h1>
      <progress aria-label="Loading" value={build.progress} />
    </div>
  );
}

function Failure({ cause }: { cause: unknown }) {
  return (
    <>
      <h1 class="visually-hidden">Bot Arena</h1>
      <EmptyState icon={Unplug} title="This screen could not be shown">
        <p role="alert">{messageOf(cause)}</p>
        <Button kind="primary" icon={RotateCw} onClick={() => location.reload()}>
          Reload
        </Button>
      </EmptyState>
    </>
  );
}

function NotFound({ path }: { path: string }) {
  return (
    <>
      <h1 class="visually-hidden">Bot Arena</h1>
      <EmptyState icon={Compass} title="This link leads nowhere">
        <p role="alert">There is no screen called “{path.slice(0, 40)}”. The link may have been cut or mistyped.</p>
        <a class="button button-primary" href="#/">
          Watch a match
        </a>
      </EmptyState>
    </>
  );
}
