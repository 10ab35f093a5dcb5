import { Workbox } from "workbox-window";
import { notify } from "../ui/notices";

/** Keeps the whole site for offline use, and offers a new release when one has arrived. */
export async function keepOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () => {
    notify("A new version of Bot Arena is ready. Your saved work stays as it is.", {
      label: "Update",
      run: () => {
        workbox.addEventListener("controlling", () => location.reload());
        workbox.messageSkipWaiting();
      },
    });
  });
  // Where the browser refuses a service worker, the site still works online.
  await workbox.register().catch(() => undefined);
}
