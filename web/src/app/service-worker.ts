import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const SITE_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

self.addEventListener("activate", () => void self.clients.claim());

// A new release waits to be asked, so that it never takes files from under a running match day.
self.addEventListener("message", (event) => {
  // A service worker's messages are not MessageEvents, and the page's types lack their class.
  if ((event as MessageEvent).data?.type === "SKIP_WAITING") void self.skipWaiting();
});
