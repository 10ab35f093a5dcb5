import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const binary = resolve(import.meta.dirname, "../../dist/botarena");

/** Starts the built binary on a free loopback port. */
export async function startServer(program = binary): Promise<{ url: string; stop: () => void }> {
  const server = spawn(program, ["serve", "--addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("botarena serve printed no address: run ./build.sh first");
}
