import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { App, noScreenCalled, screenAt } from "./app/App";
import { Shells } from "./app/shells";
import { keepTranslatedTextLive } from "./app/translation";
import { Builds } from "./engine/builds";
import { Address, routeOf } from "./shell/address";
import { listenForDrops } from "./ui/files";
import { Notices } from "./ui/notices";

/** Lets the first match have the connection to itself before the rest of the site is fetched. */
const offlineDelayMillis = 5000;

/** If the server has gone meanwhile, the next visit tries again. */
async function keepOffline(): Promise<void> {
  const offline = await import("./app/offline").catch(() => undefined);
  offline?.keepOffline(offerUpdate);
}

const [address, notices, builds] = [new Address(), new Notices(), new Builds()];
const shells = new Shells(address, notices, builds, () => setTimeout(keepOffline, offlineDelayMillis));
// Another tab may take a new release before this one has begun to look out for it.
if (navigator.serviceWorker?.controller)
  navigator.serviceWorker.addEventListener("controllerchange", () => offerUpdate(() => location.reload()));
// The engine starts before anything is drawn. If it fails, the screen says so.
if (!screenAt(address.route.peek())?.light) shells.full().catch(() => undefined);

const app = document.getElementById("app");
if (app) {
  app.replaceChildren();
  render(<App address={address} notices={notices} builds={builds} shells={shells} />, app);
  keepTranslatedTextLive(app);
}

addEventListener("hashchange", ({ newURL }) => {
  // By now a screen may have written its own address over the one that was followed.
  const route = routeOf(new URL(newURL).hash);
  // A mistyped name leaves the screen as it was.
  if (screenAt(route) || !screenAt(address.route.peek())) address.route.value = route;
  else notices.complain(noScreenCalled(route));
});

listenForDrops(async (files) => {
  const [shell, { Watcher }] = await Promise.all([shells.full(), import("./screens/watch/watcher")]);
  await shell.get(Watcher).openRecord(files);
});

function offerUpdate(run: () => void): void {
  // The projector's audience has no use for it.
  if (screenAt(address.route.peek())?.bare) return;
  notices.notify("A new version of Bot Arena is ready. Your saved work stays as it is.", { label: "Update", run });
}
