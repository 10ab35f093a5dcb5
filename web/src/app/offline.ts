import { Workbox } from "workbox-window";

/** Keeps the whole site for offline use. When a new release has arrived, `offer` is given the way to take it. */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () =>
    offer(async () => {
      // Another tab may have taken the release already.
      if (!(await navigator.serviceWorker.ready).waiting) return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      workbox.messageSkipWaiting();
    }),
  );
  // Where the browser refuses a service worker, the site still works online.
  await workbox.register().catch(() => undefined);
}
