export const wasmAdvice =
  "Check the connection and reload. If that fails again, use Chrome or Edge 111, Firefox 121, Safari 16.4 or later, or run `botarena serve`.";

/** Downloads and compiles a WASM file, whatever type the server gives it. Progress runs from 0 to 1. */
export async function fetchWasm(
  url: string,
  bytes: number,
  onProgress: (fraction: number) => void,
): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(Math.min(1, received / bytes));
      controller.enqueue(chunk);
    },
  });
  const counted = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(counted);
}
