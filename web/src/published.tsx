// The viewer of a published results site. It has no other screen, and fetches only the starter engine.
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { keepTranslatedTextLive } from "./app/translation";
import { Builds } from "./engine/builds";
import { Engine } from "./engine/engine";
import { Published } from "./screens/published/Published";
import { Address } from "./shell/address";
import { Shell } from "./shell/shell";
import { NoticeList, Notices } from "./ui/notices";

const { starter, stage } = new Builds();
const [engine, notices] = [new Engine(starter), new Notices()];
const opening = engine
  .call("catalog", null)
  .then((catalog) => new Shell(engine, catalog, new Address(), notices, starter, stage));

const app = document.getElementById("app");
if (app) {
  app.replaceChildren();
  render(
    <>
      <Published opening={opening} link={new URLSearchParams(location.hash.slice(1))} />
      <NoticeList notices={notices} />
    </>,
    app,
  );
  keepTranslatedTextLive(app);
}

addEventListener("hashchange", () => location.reload());
