import { useEffect } from "preact/hooks";

/** Keeps the screen awake. The browser drops the lock whenever the page is hidden, so it is asked for again. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = () => {
      // Where it is refused, as on a low battery, the show goes on without it.
      if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}

/** Where full screen is refused, the show still fills the window. */
export function setFullScreen(wanted: boolean): void {
  if (wanted === (document.fullscreenElement !== null)) return;
  const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
  change?.catch(() => undefined);
}
