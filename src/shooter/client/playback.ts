import { clamp } from '../../core/geometry.ts';

/** Frames over which lateness is remembered. */
const WINDOW = 64;
const SAFETY_MS = 4;
/** A frame later than the quickest by more than this is a stall, which no buffer should be sized for. */
const MAX_JITTER_MS = 200;
const JUMP_ABOVE_MS = 250;
/** A stalled link delivers its backlog at once. Frames that stay late this long are on a new schedule. */
const NEW_SCHEDULE_AFTER_MS = 250;
// How much slower or faster than real time the picture may run while the delay adapts.
const SLOW_DOWN = 0.1;
const SPEED_UP = 0.04;

/**
 * The moment of the server's past that is on screen. It stays just far enough behind that the next frame arrives before
 * it is needed: one gap between frames on a clean link, and more as the link jitters. It follows the wall clock and not
 * the frames, so a page that comes back from the background shows the present at once.
 */
export class Playback {
  /** In ticks. It never passes the newest tick and never runs backwards. */
  time: number;
  readonly #tickMs: number;
  /** For each recent frame, the least offset at which it would have been in time. */
  readonly #neededOffsets: number[] = [];
  readonly #wasLate: boolean[] = [];
  #frames = 0;
  #newestTick: number;
  /** Wall-clock milliseconds minus those of the moment on screen. */
  #offset = Number.NaN;
  #targetOffset = Number.NaN;
  #advancedAt = 0;
  /** When the present run of stalled frames began. */
  #stalledSince: number | undefined;

  constructor(tick: number, tickRate: number) {
    this.time = this.#newestTick = tick;
    this.#tickMs = 1000 / tickRate;
  }

  /** The share of recent frames that came too late to be played smoothly. Over TCP, this is how loss shows. */
  get loss(): number {
    return this.#wasLate.filter(Boolean).length / WINDOW;
  }

  /** How far the picture is behind the newest tick. */
  get delayMs(): number {
    return (this.#newestTick - this.time) * this.#tickMs;
  }

  frameArrived(tick: number, now: number): void {
    const needed = now - this.#newestTick * this.#tickMs;
    const slot = this.#frames++ % WINDOW;
    const offsets = this.#neededOffsets;
    this.#newestTick = tick;
    offsets[slot] = needed;
    // The first window is spent finding the delay, so it says nothing about the link.
    this.#wasLate[slot] = this.#frames > WINDOW && needed > this.#offset + this.#tickMs / 2;

    let least = needed;
    let most = Number.NEGATIVE_INFINITY;
    let secondMost = most;
    for (let at = 0; at < offsets.length; at++) {
      const offset = offsets[at];
      if (offset < least) least = offset;
      if (offset <= secondMost) continue;
      secondMost = Math.min(most, offset);
      most = Math.max(most, offset);
    }
    this.#stalledSince = needed > least + MAX_JITTER_MS ? (this.#stalledSince ?? now) : undefined;
    if (now - (this.#stalledSince ?? now) >= NEW_SCHEDULE_AFTER_MS) {
      offsets.fill(needed);
      least = secondMost = needed;
    }
    // Passing over the worst frame keeps a single hiccup from costing three seconds of delay.
    this.#targetOffset = clamp(secondMost, least, least + MAX_JITTER_MS) + SAFETY_MS;
    if (!(Math.abs(this.#targetOffset - this.#offset) <= JUMP_ABOVE_MS)) this.#offset = this.#targetOffset;
  }

  /** Moves on to `now`, a wall-clock time in milliseconds. */
  advance(now: number): void {
    const elapsed = Math.max(0, now - this.#advancedAt);
    this.#advancedAt += elapsed;
    if (this.#frames === 0) return;
    this.#offset += clamp(this.#targetOffset - this.#offset, -SPEED_UP * elapsed, SLOW_DOWN * elapsed);
    this.time = clamp((now - this.#offset) / this.#tickMs, this.time, this.#newestTick);
  }
}
