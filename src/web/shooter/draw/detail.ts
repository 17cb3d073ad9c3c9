export interface Level {
  /** The most canvas pixels to a CSS pixel. */
  readonly pixelRatio: number;
  /** In each layer. */
  readonly particles: number;
}

const LEVELS: readonly Level[] = [
  { pixelRatio: Number.POSITIVE_INFINITY, particles: 260 },
  { pixelRatio: 2, particles: 120 },
  { pixelRatio: 1.4, particles: 60 },
  { pixelRatio: 1, particles: 24 },
];
const LOWEST = LEVELS.length - 1;

const WINDOW_MS = 700;
/** A longer gap is a hidden tab, and says nothing of the device. */
const PAUSE_MS = 1000;
const SMOOTH_FRAME_MS = 1000 / 60;
/** Frames may take this many times the smooth pace before detail is given up. */
const TOLERANCE = 1.3;
const FIRST_RETRY_MS = 8000;

/** Trades sharpness and particles for frames on a device that cannot keep up, and takes them back when it can. */
export class Detail {
  #level = 0;
  #smoothMs = SMOOTH_FRAME_MS;
  /** The pace before the first of the steps down in a row. */
  #paceAtFirstMs: number | undefined;
  #retryMs = FIRST_RETRY_MS;
  #changedAt = 0;
  #windowStart = Number.NEGATIVE_INFINITY;
  #lastFrameAt = Number.NEGATIVE_INFINITY;
  #frames = 0;

  /** Call once a frame, with the wall clock in milliseconds. */
  at(now: number): Level {
    const isPaused = now - this.#lastFrameAt > PAUSE_MS;
    this.#lastFrameAt = now;
    this.#frames++;
    if (isPaused || now - this.#windowStart >= WINDOW_MS) {
      if (!isPaused) this.#review((now - this.#windowStart) / this.#frames, now);
      this.#windowStart = now;
      this.#frames = 0;
    }
    return LEVELS[this.#level];
  }

  #review(paceMs: number, now: number): void {
    if (paceMs <= this.#smoothMs * TOLERANCE) {
      this.#paceAtFirstMs = undefined;
      if (this.#level === 0 || now - this.#changedAt < this.#retryMs) return;
      // Each change repaints the ground, so a device on the edge tries ever more rarely.
      this.#retryMs *= 2;
      this.#change(this.#level - 1, now);
    } else if (this.#level < LOWEST) {
      this.#paceAtFirstMs ??= paceMs;
      this.#change(this.#level + 1, now);
    } else if (isHalfRate(paceMs) && isHalfRate(this.#paceAtFirstMs)) {
      // Less work changed nothing: it is the display that gives 30 frames a second, as it does to save a battery.
      this.#smoothMs = paceMs;
      this.#change(0, now);
    }
  }

  #change(level: number, now: number): void {
    this.#level = level;
    this.#changedAt = now;
  }
}

const isHalfRate = (paceMs = 0): boolean => Math.abs(paceMs / (2 * SMOOTH_FRAME_MS) - 1) < 0.08;
