// What the page and the stage's frame say to each other. They share an origin, so they call directly.

/** Everything that decides the picture, apart from its size. */
export interface Picture {
  record: string;
  moment: number;
  speed: number;
  reducedMotion: boolean;
  showPaths: boolean;
  highlight: number | null;
  /** Whether the highlighted flight's whole path is drawn, and not only what is left of it. */
  trace: boolean;
  sign: string;
}

/** What one frame cost. */
export interface FrameCost {
  milliseconds: number;
  drawCalls: number;
  /** The size of the stage's WebAssembly memory. */
  memoryBytes: number;
}

export interface StageListener {
  drawn(picture: Picture, cost: FrameCost): void;
  failed(reason: string): void;
  lacksWebGL(): void;
}

export interface RunningStage {
  canvas: HTMLCanvasElement;
  /** Draws a picture on the next frame, unless a newer one is asked for first. */
  show(picture: Picture): void;
  /** Draws the same picture again. */
  redraw(): void;
  /** The index of the flight under a point, in CSS pixels. */
  pointAt(x: number, y: number): number | null;
}

export interface StageWindow extends Window {
  startStage?: (program: WebAssembly.Module, listener: StageListener) => Promise<RunningStage>;
}
