import { useEffect } from "preact/hooks";

/**
 * Keeps the screen awake. The browser drops the lock whenever the page is hidden, and Safari grants it only
 * on a click or a key, so it is asked for again at each of those.
 */
export function useWakeLock(): void {
  useEffect(() => {
    let held = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    const ask = () => {
      // Where it is refused, as on a low battery, the show goes on without it.
      const [earlier, asked] = [held, navigator.wakeLock?.request("screen").catch(() => undefined)];
      held = Promise.all([earlier, asked]).then(([old, fresh]) => {
        if (fresh) void old?.release();
        return fresh ?? old;
      });
    };
    const listening = new AbortController();
    for (const type of ["visibilitychange", "click", "keydown"])
      document.addEventListener(type, ask, { signal: listening.signal });
    ask();
    return () => {
      listening.abort();
      void held.then((lock) => lock?.release());
    };
  }, []);
}

/** Where full screen is refused, the show still fills the window. */
export function setFullScreen(wanted: boolean): void {
  if (wanted === Boolean(document.fullscreenElement)) return;
  const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
  change?.catch(() => undefined);
}
