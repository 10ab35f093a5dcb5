import type { Playback } from "./playback";

const formats = ["video/webm;codecs=vp8", "video/mp4"];
/** The result stays in the clip for this long after the match. */
const tailMillis = 1200;

/** Plays the match from its start at the present speed, and films the canvas until it ends or is paused. */
export function recordClip(canvas: HTMLCanvasElement, playback: Playback): Promise<Blob> {
  const mimeType = formats.find((format) => globalThis.MediaRecorder?.isTypeSupported(format));
  if (!mimeType) return Promise.reject(new Error("This browser cannot record video. Try Chrome, Edge or Firefox."));
  return new Promise((resolve, reject) => {
    const stream = canvas.captureStream(30);
    const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: 5_000_000 });
    recorder.ondataavailable = ({ data }) => {
      for (const track of stream.getTracks()) track.stop();
      if (data.size > 0) resolve(data);
      else reject(new Error("The clip is empty: let the match play for a moment before you stop it."));
    };
    playback.replay();
    recorder.start();
    const unsubscribe = playback.playing.subscribe((playing) => {
      if (playing) return;
      queueMicrotask(() => unsubscribe());
      setTimeout(() => recorder.stop(), playback.ended.peek() ? tailMillis : 0);
    });
  });
}
