import { effect } from "@preact/signals";
import type { RunningStage } from "../stage/protocol";
import type { Playback } from "./playback";

const formats = ["video/webm;codecs=vp8", "video/mp4"];
/** The result stays in the clip for this long after the match. */
const tailMillis = 1200;
/** A canvas gives a frame only when it is drawn, so a still picture would take no time in the clip. */
const stillFrameMillis = 100;

/**
 * Plays the match or its highlights from the start, at the present speed, and films the canvas
 * until that ends, is paused or gives way to another.
 */
export function recordClip(stage: RunningStage, playback: Playback): Promise<Blob> {
  const mimeType = formats.find((format) => globalThis.MediaRecorder?.isTypeSupported(format));
  if (!mimeType) return Promise.reject(new Error("This browser cannot record video. Try Chrome, Edge or Firefox."));
  return new Promise((resolve, reject) => {
    const stream = stage.canvas.captureStream(30);
    const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: 5_000_000 });
    playback.replay();
    recorder.start();
    const stills = setInterval(() => playback.ended.peek() && stage.redraw(), stillFrameMillis);
    const take = playback.take.peek();
    let tail: ReturnType<typeof setTimeout> | undefined;
    const stopWatching = effect(() => {
      const [same, playing, ended] = [playback.take.value === take, playback.playing.value, playback.ended.value];
      if (same && playing && tail === undefined) return;
      if (same && ended && !playing) tail ??= setTimeout(() => recorder.stop(), tailMillis);
      else recorder.stop();
    });
    recorder.ondataavailable = ({ data }) => {
      stopWatching();
      clearInterval(stills);
      for (const track of stream.getTracks()) track.stop();
      if (data.size > 0) resolve(data);
      else reject(new Error("The clip is empty: let the match play for a moment before you stop it."));
    };
  });
}
