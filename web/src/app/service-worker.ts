import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const SITE_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

self.addEventListener("activate", () => void self.clients.claim());

// A new release waits to be asked, so that it never takes files from under a running match day.
self.addEventListener("message", (event) => {
  if (event instanceof MessageEvent && event.data?.type === "SKIP_WAITING") void self.skipWaiting();
});
