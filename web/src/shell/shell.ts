import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Build } from "../engine/builds";
import { Cancelled, Engine } from "../engine/engine";
import type { Catalog } from "../engine/types";
import type { Notices } from "../ui/notices";
import type { Address } from "./address";

/** State that lasts for the visit, such as a screen's. */
type Kept<T> = new (shell: Shell) => T;

/** What the page hands to every screen. */
export class Shell {
  private readonly kept = new Map<Kept<unknown>, unknown>();

  constructor(
    /** For short questions. */
    readonly engine: Engine,
    /** The built-ins and the engine's defaults. */
    readonly catalog: Catalog,
    readonly address: Address,
    readonly notices: Notices,
    private readonly whole: Build,
    /** The program that draws matches. */
    readonly stage: Build,
  ) {}

  /** An engine for long work, which its owner can stop. */
  newEngine(): Engine {
    return new Engine(this.whole);
  }

  /** Does one piece of work on an engine of its own. The function that it returns gives the work up, which is no failure. */
  aside(work: (engine: Engine) => Promise<unknown>, onFailure: (cause: unknown) => void): () => void {
    const engine = this.newEngine();
    work(engine)
      .catch((cause: unknown) => cause instanceof Cancelled || onFailure(cause))
      .finally(() => engine.stop());
    return () => engine.stop();
  }

  /** The visit's one object of a class, made when it is first asked for. */
  get<T>(kind: Kept<T>): T {
    if (!this.kept.has(kind)) this.kept.set(kind, new kind(this));
    return this.kept.get(kind) as T;
  }
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("A screen was rendered outside the shell.");
  return shell;
}
