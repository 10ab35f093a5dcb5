import { effect, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { addressOf, type Params } from "../../shell/address";
import type { Shell } from "../../shell/shell";
import { Entrant } from "./entrant";
import { Feed } from "./feed";
import { paced } from "./fetched";
import { Spectator } from "./spectator";

/** One contest, as someone with its code follows it. */
export class Visit {
  readonly feed: Feed;
  readonly entrant: Entrant;
  readonly spectator: Spectator;

  constructor(
    readonly shell: Shell,
    readonly code: string,
  ) {
    this.feed = new Feed(code);
    this.entrant = new Entrant(code, this.feed, shell.notices);
    this.spectator = new Spectator(code);
  }

  /** Follows the contest until the function that it returns is called. */
  start(): () => void {
    const { feed, entrant, shell } = this;
    const following = new AbortController();
    feed.follow(following.signal);
    // What is an entrant's own can change while the public state stands still.
    const refresh = paced(async () => following.signal.aborted || entrant.refresh());
    const stops = [
      effect(() => void (feed.heard.value && untracked(refresh))),
      // An address gets shown and passed on, so a key leaves it once the browser has that.
      effect(() => {
        const { path, params } = shell.address.route.value;
        const { key, code, ...rest } = params;
        if (path === "/contest" && code?.toUpperCase() === this.code && (entrant.me.value || !entrant.pass.value))
          shell.address.write(this.addressWith(rest), "replace", history.state);
      }),
    ];
    return () => {
      following.abort();
      for (const stop of stops) stop();
    };
  }

  /** Opens a match over the page, so that Back closes it. */
  watch(match: Params): void {
    this.shell.address.navigate(this.addressWith(match), "watching");
  }

  stopWatching(): void {
    if (history.state === "watching") history.back();
    else this.shell.address.navigate(this.addressWith({}));
  }

  /** The workbench finds the entrant's key in the browser. */
  inWorkbench(wanted: Params = {}): string {
    return addressOf("/workbench", { contest: this.code, ...wanted });
  }

  private addressWith(params: Params): string {
    const key = this.entrant.kept.value ? undefined : this.entrant.pass.value?.key;
    return addressOf("/contest", { code: this.code, ...(key && { key }), ...params });
  }
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("A contest's part was rendered outside its page.");
  return visit;
}
