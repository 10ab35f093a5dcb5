import { engine } from "./engine";
import type { Catalog } from "./types";

/** The built-ins and the engine's defaults. It is loaded before any screen is shown. */
export let catalog: Catalog;

export async function loadCatalog(): Promise<void> {
  catalog ??= await engine.call("catalog", null);
}
