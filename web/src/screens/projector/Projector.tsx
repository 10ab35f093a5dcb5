import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useFileDrop } from "../../ui/files";
import { setFullScreen, useWakeLock } from "./awake";
import { Broadcast } from "./Broadcast";
import { type Cue, holdLock, openLink, pulseMillis, type Tape } from "./link";

/** The hall's window. It has no controls, and shows whatever the console last cued. */
export default function Projector() {
  const cue = useSignal<Cue>();
  const tape = useSignal<Tape>();
  useWakeLock();
  // Elsewhere a dropped file leads to the Watch screen.
  useFileDrop(() => undefined);

  useEffect(() => {
    const link = openLink((message) => {
      if (message.type === "cue") cue.value = message.cue;
      if (message.type === "tape") tape.value = message.tape;
      if (message.type === "console") pulse();
    });
    let lock: string | undefined;
    const release = holdLock((name) => {
      lock = name;
    });
    const pulse = () => link.send({ type: "watching", hasCue: cue.peek() !== undefined, tape: tape.peek()?.id, lock });
    const timer = setInterval(pulse, pulseMillis);
    const leave = () => link.send({ type: "gone" });
    pulse();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
      clearInterval(timer);
      release();
      link.close();
    };
  }, [cue, tape]);

  useEffect(() => {
    const toggle = () => setFullScreen(!document.fullscreenElement);
    const onKey = (event: KeyboardEvent) =>
      event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey && toggle();
    addEventListener("dblclick", toggle);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("dblclick", toggle);
      removeEventListener("keydown", onKey);
    };
  }, []);

  return (
    <div class="projector night">
      <Broadcast cue={cue.value ?? { scene: "idle", title: "Bot Arena" }} tape={tape.value} />
      <p class="projector-hint">Drag this window to the projector, then double-click or press F for full screen.</p>
    </div>
  );
}
