import { WireError } from '../../core/bits.ts';
import { RecordingError } from './blocks.ts';
import type { TrackEvent } from './format.ts';
import type { Recording } from './recording.ts';
import { skim } from './track-reader.ts';
import { type TrackPart, Viewer } from './viewer.ts';

/** A recording being watched: its viewer, with pause, speed and seeking. Times are seconds from its start. */
export class Replay {
  readonly recording: Recording;
  readonly viewer: Viewer;
  paused = false;
  speed = 1;
  /** Words for the user if the recording is cut or damaged. Playing can find damage that opening did not. */
  damage: string | undefined;
  #lastTick: number;
  /** The segment being read. */
  #index = 0;

  /** Throws a `RecordingError` if its first moment cannot be read. */
  constructor(recording: Recording) {
    this.recording = recording;
    this.damage = recording.damage;
    this.#lastTick = recording.lastTick;
    try {
      this.viewer = new Viewer(recording.header, recording.segments[0].inflate(), () => this.#nextPart());
    } catch (error) {
      if (error instanceof WireError) throw new RecordingError('The recording is damaged before its first moment.');
      throw error;
    }
  }

  get position(): number {
    return this.recording.secondsAt(this.viewer.time);
  }

  /** Of what can be played. */
  get duration(): number {
    return this.recording.secondsAt(this.#lastTick);
  }

  get ended(): boolean {
    return this.viewer.time >= this.#lastTick;
  }

  /** Call before each look at the viewer, with the real time that has passed. */
  advance(elapsedMs: number): void {
    if (this.paused) return;
    const { viewer } = this;
    const time = Math.min(this.#lastTick, viewer.time + (this.speed * elapsedMs * viewer.tickRate) / 1000);
    if (!this.#reads(() => viewer.advanceTo(time))) this.#leapBack(this.#lastTick);
  }

  seek(seconds: number): void {
    const { segments, firstTick } = this.recording;
    this.#index = segments.length - 1;
    this.#leapBack(Math.max(firstTick, firstTick + seconds * this.viewer.tickRate));
  }

  /** Every event with its time, a segment's at once, for the marks of a seek bar. It stops at any damage. */
  *events(): Generator<{ seconds: number; event: TrackEvent }[]> {
    const { recording } = this;
    try {
      for (const segment of recording.segments) {
        yield Array.from(skim(segment.inflate()), ([tick, event]) => ({ seconds: recording.secondsAt(tick), event }));
      }
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
    }
  }

  #nextPart(): TrackPart | undefined {
    const { segments } = this.recording;
    return this.#index + 1 < segments.length ? { opens: true, bytes: segments[++this.#index].inflate() } : undefined;
  }

  /** To `wanted`, in the present segment or an earlier one, or else to the last moment before it that can be read. */
  #leapBack(wanted: number): void {
    const { segments } = this.recording;
    for (; ; this.#index--) {
      const time = Math.min(wanted, this.#lastTick);
      const segment = segments[this.#index];
      if (this.#index > 0 && segment.firstTick >= time) continue;
      if (this.#reads(() => this.viewer.leap(segment.inflate(), time))) return;
      if (this.#index === 0) break;
    }
    // That keyframe was read on opening, so the first moment at least can be shown.
    this.viewer.leap(segments[0].inflate(), this.#lastTick);
  }

  /** A segment that passed its checksum and still cannot be read ends the replay where it begins. */
  #reads(read: () => void): boolean {
    try {
      read();
      return true;
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.#lastTick = this.recording.segments[this.#index].firstTick;
      this.damage = this.recording.describe('damaged', this.#lastTick);
      return false;
    }
  }
}
