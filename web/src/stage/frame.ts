// Runs inside stage.html: hosts the ebiten program, and lets it draw only when the picture changes.
import "@fontsource/chakra-petch/600.css";
import "@fontsource/chakra-petch/700.css";
import "@fontsource-variable/inter";
import "../../generated/wasm_exec.js";
import "./frame.css";
import type { Picture, RunningStage, StageListener, StageWindow } from "./protocol";
import { lettering, picture } from "./rasterise";

/** What wasm/stage exports. */
interface Controls {
  load(record: string): string | null;
  show(
    moment: number,
    speed: number,
    calm: boolean,
    paths: boolean,
    highlight: number,
    trace: boolean,
    sign: string,
    density: number,
  ): void;
  pointAt(x: number, y: number): number;
}

/** A 4K screen's worth. More would cost memory and show nothing. */
const maxPixels = 3840 * 2160;

const nextFrame = window.requestAnimationFrame.bind(window);

/** Decides when ebiten draws. Its loop asks for a frame as it finishes one, and is kept waiting until there is news. */
class Pacer {
  controls?: Controls;
  drawCalls = 0;
  #resume?: FrameRequestCallback;
  #wanted?: Picture;
  #drawing?: Picture;
  #stale = false;
  #began = 0;
  #density = 1;

  constructor(
    private readonly listener: StageListener,
    private readonly memory: WebAssembly.Memory,
  ) {}

  show(wanted: Picture) {
    this.#wanted = wanted;
    this.refresh();
  }

  /** Sizes the body in device pixels, which ebiten takes for its canvas. Left to itself it would miss a change of zoom or screen. */
  resize() {
    this.#density = Math.min(devicePixelRatio, Math.sqrt(maxPixels / (innerWidth * innerHeight)));
    document.body.style.width = `${Math.round(innerWidth * this.#density)}px`;
    document.body.style.height = `${Math.round(innerHeight * this.#density)}px`;
    if (this.#drawing) this.#direct(this.#drawing);
    this.refresh();
  }

  finished(resume: FrameRequestCallback) {
    this.#resume = resume;
    if (this.#stale) nextFrame(this.#draw);
    if (!this.#drawing) return;
    this.listener.drawn(this.#drawing, {
      milliseconds: performance.now() - this.#began,
      drawCalls: this.drawCalls,
      memoryBytes: this.memory.buffer.byteLength,
    });
  }

  refresh() {
    if (this.#resume && !this.#stale) nextFrame(this.#draw);
    this.#stale = true;
  }

  #direct({ moment, speed, reducedMotion, showPaths, highlight, trace, sign }: Picture) {
    this.controls?.show(moment, speed, reducedMotion, showPaths, highlight ?? -1, trace, sign, this.#density);
  }

  #draw = (time: number) => {
    const resume = this.#resume;
    const wanted = this.#wanted;
    this.#stale = false;
    if (!resume || !wanted) return;
    const refusal = wanted.record !== this.#drawing?.record && this.controls?.load(wanted.record);
    if (refusal) return this.listener.failed(refusal);
    this.#resume = undefined;
    this.#drawing = wanted;
    this.#began = performance.now();
    this.drawCalls = 0;
    this.#direct(wanted);
    resume(time);
  };
}

function onDensityChange(react: () => void) {
  const changed = () => {
    react();
    onDensityChange(react);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/** Opens the canvas's context before ebiten can, so that it can be read back at any time and skips multisampling. */
function openContext(canvas: HTMLCanvasElement, pacer: Pacer, listener: StageListener) {
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false, preserveDrawingBuffer: true });
  if (!gl) return listener.lacksWebGL();
  const draw = gl.drawElements.bind(gl);
  gl.drawElements = (...call) => {
    pacer.drawCalls++;
    draw(...call);
  };
}

async function startStage(program: WebAssembly.Module, listener: StageListener): Promise<RunningStage> {
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  const pacer = new Pacer(listener, instance.exports.mem as WebAssembly.Memory);
  addEventListener("resize", () => pacer.resize());
  onDensityChange(() => dispatchEvent(new Event("resize")));
  window.requestAnimationFrame = (resume) => {
    pacer.finished(resume);
    return 0;
  };
  return new Promise((resolve) => {
    const started = (controls: Controls) => {
      const canvas = document.querySelector("canvas") as HTMLCanvasElement;
      openContext(canvas, pacer, listener);
      pacer.controls = controls;
      pacer.resize();
      const pointAt = (x: number, y: number) => {
        const index = controls.pointAt(x, y);
        return index < 0 ? null : index;
      };
      resolve({ canvas, pointAt, show: (wanted) => pacer.show(wanted), redraw: () => pacer.refresh() });
    };
    Object.assign(window, { stageHost: { started, picture, lettering, failed: listener.failed } });
    go.run(instance).finally(() => listener.failed("the stage stopped"));
  });
}

(window as StageWindow).startStage = startStage;
