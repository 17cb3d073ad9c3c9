import type { Replay } from '../../shooter/replay/replay.ts';
import { Observable } from '../shell/observable.ts';
import type { Source } from '../shooter/watch/watch.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A replay as the page plays it, and tells of it no finer than is shown. */
export class Playhead implements Source {
  readonly replay: Replay;
  readonly state;

  constructor(replay: Replay) {
    this.replay = replay;
    this.state = new Observable(this.#stateNow());
  }

  get viewer() {
    return this.replay.viewer;
  }

  advance(_now: number, elapsedMs: number): number {
    const { replay } = this;
    replay.advance(elapsedMs);
    this.state.value = this.#stateNow();
    return replay.paused ? 0 : replay.speed * elapsedMs;
  }

  /** At the end, it starts again. */
  toggle(): void {
    const { replay } = this;
    replay.paused = !replay.paused && !replay.ended;
    if (replay.ended) replay.seek(0);
  }

  /** By steps through `SPEEDS`, as far as either end. */
  shiftSpeed(steps: number): void {
    this.replay.speed = SPEEDS[SPEEDS.indexOf(this.replay.speed) + steps] ?? this.replay.speed;
  }

  /** The next of `SPEEDS`, and round from the last to the first. */
  cycleSpeed(): void {
    this.replay.speed = SPEEDS[SPEEDS.indexOf(this.replay.speed) + 1] ?? SPEEDS[0];
  }

  #stateNow() {
    const { position, duration, paused, ended, speed, damage } = this.replay;
    return { position: Math.round(10 * position) / 10, duration, running: !paused && !ended, speed, damage };
  }
}
