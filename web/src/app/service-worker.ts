import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const SITE_FILES: PrecacheEntry[];

// The page's types lack those of a service worker.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ frameType: string }[]> };
};

const files = new PrecacheController();
files.addToCacheList(SITE_FILES);
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/./] }));

// A window that is still on an earlier release asks for that release's files.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && /\/(assets\/[^/]+|web\/stage\.html)$/.test(url.pathname),
  async ({ request, url }) => (await caches.match(request, { ignoreSearch: !url.search })) ?? fetch(request),
);

self.addEventListener("install", (event) => void files.install(event));
self.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));

/** The window that asked for the release reloads. While any other is open, the earlier files stay. */
async function takeOver(event: Lasting): Promise<void> {
  const open = await self.clients.matchAll({ type: "window" });
  if (open.filter(({ frameType }) => frameType !== "nested").length <= 1) await files.activate(event);
  await self.clients.claim();
}

// A new release waits to be asked, so that it never reloads a running match day.
self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") void self.skipWaiting();
});
