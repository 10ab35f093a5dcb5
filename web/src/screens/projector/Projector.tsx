import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { setFullScreen, useWakeLock } from "../../broadcast/awake";
import { Broadcast } from "../../broadcast/Broadcast";
import { Witness } from "../../broadcast/clock";
import { type Cue, openLink, pulseMillis, type Tape } from "../../broadcast/link";
import { useFileDrop } from "../../ui/files";

/** The hall's window. It has no controls, and shows whatever the console last cued. */
export default function Projector() {
  const cue = useSignal<Cue>();
  const tape = useSignal<Tape>();
  const [witness] = useState(() => new Witness());
  useWakeLock();
  // Elsewhere a dropped file leads to the Watch screen.
  useFileDrop(() => undefined);

  useEffect(() => {
    const link = openLink((message) => {
      if (message.type === "cue") cue.value = message.cue;
      if (message.type === "tape") tape.value = message.tape;
      if (message.type === "console") pulse();
    });
    const pulse = () => {
      const [now, { hidden }] = [cue.peek(), document];
      const seen = now && "clock" in now && now.clock ? witness.look(now.clock, hidden) : undefined;
      link.send({ type: "watching", hasCue: now !== undefined, hidden, tape: tape.peek()?.id, seen });
    };
    const timer = setInterval(pulse, pulseMillis);
    const leave = () => link.send({ type: "gone" });
    pulse();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
      clearInterval(timer);
      link.close();
    };
  }, [cue, tape, witness]);

  useEffect(() => {
    const toggle = () => setFullScreen(!document.fullscreenElement);
    const onKey = (event: KeyboardEvent) =>
      (event.key.toLowerCase() === "f" || event.code === "KeyF") && !event.ctrlKey && !event.metaKey && toggle();
    addEventListener("dblclick", toggle);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("dblclick", toggle);
      removeEventListener("keydown", onKey);
    };
  }, []);

  return (
    <div class="projector night">
      <Broadcast cue={cue.value ?? { scene: "idle", title: "Bot Arena" }} tape={tape.value} witness={witness} />
      <p class="projector-hint">Drag this window to the projector, then double-click or press F for full screen.</p>
    </div>
  );
}
