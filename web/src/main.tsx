import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { App } from "./app/App";
import { loadCatalog } from "./engine/catalog";
import { listenForDrops } from "./ui/files";

/** Lets the first match have the connection to itself before the rest of the site is fetched. */
const offlineDelayMillis = 5000;

const app = document.getElementById("app");
if (app) {
  app.replaceChildren();
  render(<App />, app);
}

// The user's own bots belong in every picker.
void import("./library/bots");

listenForDrops(async (files) => (await import("./screens/watch/showing")).openRecord(files));

loadCatalog().then(
  () => setTimeout(async () => (await import("./app/offline")).keepOffline(), offlineDelayMillis),
  () => undefined, // the screen says so
);
