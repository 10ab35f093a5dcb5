import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { App } from "./app/App";
import { address } from "./app/router";
import { whole } from "./engine/builds";
import { catalog, loadCatalog } from "./engine/catalog";
import { engine } from "./engine/engine";
import { ownBots } from "./roster/own";
import { Shell } from "./shell/shell";
import { listenForDrops } from "./ui/files";
import { pageNotices } from "./ui/notices";

/** Lets the first match have the connection to itself before the rest of the site is fetched. */
const offlineDelayMillis = 5000;

const opening = loadCatalog().then(() => new Shell(engine, catalog, address, pageNotices, whole));

const app = document.getElementById("app");
if (app) {
  app.replaceChildren();
  render(<App address={address} notices={pageNotices} opening={opening} />, app);
}

// The user's own bots belong in every picker.
opening.then(
  async (shell) => {
    const { Library } = await import("./library/library");
    shell.get(Library).own.subscribe((own) => {
      ownBots.value = own;
    });
  },
  () => undefined,
);

listenForDrops(async (files) => (await import("./screens/watch/showing")).openRecord(files));

opening.then(
  () => setTimeout(async () => (await import("./app/offline")).keepOffline(), offlineDelayMillis),
  () => undefined, // the screen says so
);
