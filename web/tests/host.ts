// A real host for a test: its own process, folder and loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { insecureName } from "../scripts/chromium";
import { binary } from "../scripts/server";
import type { Routes } from "../src/engine/service.gen";
import { type Place, pathOf, type Reply, type Route } from "../src/host/client";
import { test as base, expect, watch } from "./fixtures";

export class TestHost {
  /** Ends with a slash. */
  url = "";
  organiserLink = "";
  private key = "";
  private kill?: () => Promise<unknown>;

  constructor(private readonly folder: string) {}

  /** After `stop`, it comes back at the same address. */
  async start(): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const child = spawn(binary, ["host", "--addr", address, "--data", this.folder], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const ended = once(child, "exit");
    this.kill = () => {
      child.kill("SIGKILL");
      return ended;
    };
    for await (const line of createInterface(child.stdout)) {
      const [link, url, key] = line.match(/(http:[^#]+)#.*key=(\S+)/) ?? [];
      if (!link || !url || !key) continue;
      [this.organiserLink, this.url, this.key] = [link, url, key];
      return;
    }
    throw new Error("botarena host printed no link: run ./build.sh first");
  }

  /** Ends it as a power cut would. */
  async stop(): Promise<void> {
    await this.kill?.();
  }

  /** Asks as the organiser, or with another's key. A refusal fails the test. */
  async call<R extends Route>(route: R, place: Place = {}, params?: Routes[R]["params"], key = this.key) {
    const body: unknown = params;
    const response = await fetch(new URL(pathOf(route, place), this.url), {
      method: route.split(" ")[0],
      headers: { Authorization: `Bearer ${key}` },
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    });
    const text = await response.text();
    expect(response.ok, `${route}: ${text.slice(0, 300)}`).toBe(true);
    return JSON.parse(text) as Reply<R>;
  }
}

export const phone: BrowserContextOptions = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

interface Fixtures {
  host: TestHost;
  /** Someone else's browser, with storage of its own, to which the host is not a secure context. */
  device: (options?: BrowserContextOptions) => Promise<Page>;
}

/** The page's base address is the host's. */
export const test = base.extend<Fixtures>({
  host: async ({ browserName: _ }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "botarena-host-"));
    const host = new TestHost(folder);
    await host.start();
    await use(host);
    await host.stop();
    await rm(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
  device: async ({ browser, host }, use) => {
    const [contexts, problems]: [BrowserContext[], string[]] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: host.url.replace("127.0.0.1", insecureName), ...options });
      contexts.push(context);
      watch(context, problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
});
