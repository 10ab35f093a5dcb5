import { Compass, RotateCw, Unplug } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Builds } from "../engine/builds";
import type { Address, Route } from "../shell/address";
import { excerpt } from "../shell/link";
import { type Shell, ShellContext } from "../shell/shell";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { messageOf } from "../ui/errors";
import logo from "../ui/logo.svg";
import { NoticeList, type Notices } from "../ui/notices";
import { type Screen, screens } from "./screens";
import type { Shells } from "./shells";
import "./app.css";

interface Props {
  address: Address;
  notices: Notices;
  builds: Builds;
  shells: Shells;
}

export const screenAt = ({ path }: Route) => screens.find(({ paths }) => paths.includes(path));

export const noScreenCalled = ({ path }: Route) =>
  `There is no screen called “${excerpt(path, 40)}”. The link may have been cut or mistyped.`;

export function App(props: Props) {
  const route = props.address.route.value;
  const screen = screenAt(route);
  return (
    <>
      {!screen?.bare && <Header current={route.path === "/" ? undefined : screen} />}
      <main class={screen?.bare ? undefined : "screen"}>
        {screen ? <Loaded key={screen.title} screen={screen} {...props} /> : <NotFound route={route} />}
      </main>
      <NoticeList notices={props.notices} />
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
            screen.link &&
            (screen === current || (screen.link.wanted?.() ?? true)) && (
              <a
                key={screen.title}
                href={`#${screen.link.path}`}
                aria-current={screen === current ? "page" : screen.link.label === current?.under ? "true" : undefined}
              >
                {screen.link.label}
              </a>
            ),
        )}
      </nav>
    </header>
  );
}

function Loaded({ screen, notices, builds, shells }: Props & { screen: Screen }) {
  const [loaded, setLoaded] = useState<{ default?: ComponentType; shell?: Shell; failure?: unknown }>({});
  const [crash] = useErrorBoundary((cause) => reportError(cause));
  const build = builds[screen.build ?? "whole"];
  useEffect(() => {
    document.title = `${screen.title} · Bot Arena`;
    Promise.all([
      screen.load(builds),
      screen.light ? shells.light() : shells.full(),
      screen.light || build.load(),
    ]).then(
      ([module, shell]) => setLoaded({ default: module.default, shell }),
      (failure: unknown) => setLoaded({ failure }),
    );
    return notices.clearProblems;
  }, [screen, build]);

  if (loaded.failure || crash) return <Failure cause={loaded.failure ?? crash} />;
  if (loaded.default)
    return (
      <ShellContext.Provider value={loaded.shell}>
        <loaded.default />
      </ShellContext.Provider>
    );
  return (
    <div class="loading">
      <h1>Loading the arena</h1>
      <progress aria-label="Loading" value={screen.light ? undefined : build.progress} />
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

function NotFound({ route }: { route: Route }) {
  return (
    <>
      <h1 class="visually-hidden">Bot Arena</h1>
      <EmptyState icon={Compass} title="This link leads nowhere">
        <p role="alert">{noScreenCalled(route)}</p>
        <a class="button button-primary" href="#/">
          Watch a match
        </a>
      </EmptyState>
    </>
  );
}
