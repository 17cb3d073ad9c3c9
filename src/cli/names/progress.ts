import { showProgress } from '../progress-line.ts';

const QUIET_MS = 500;
const REDRAW_MS = 100;
/** The time left is judged by the pace of about this long, so work that is recalled at once soon stops counting. */
const PACE_MS = 30_000;
const BAR_WIDTH = 24;

function clock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

interface Mark {
  readonly time: number;
  readonly done: number;
}

/** A bar on standard error, if that is a terminal and the work turns out to be long. */
export class Progress {
  readonly #total: number;
  #done = 0;
  #nextDraw = performance.now() + QUIET_MS;
  readonly #marks: Mark[] = [];
  /** Shown after the bar. It must fit on the line. */
  note = '';

  private constructor(total: number) {
    this.#total = total;
  }

  static async show<Result>(total: number, work: (progress: Progress) => Promise<Result>): Promise<Result> {
    try {
      return await work(new Progress(total));
    } finally {
      showProgress('');
    }
  }

  advance(amount: number): void {
    this.reach(this.#done + amount);
  }

  reach(done: number): void {
    this.#done = done;
    const time = process.stderr.isTTY ? performance.now() : 0;
    if (time < this.#nextDraw) return;
    this.#nextDraw = time + REDRAW_MS;
    this.#marks.push({ time, done });
    while (this.#marks.length > 2 && this.#marks[0].time < time - PACE_MS) this.#marks.shift();
    const [since] = this.#marks;
    const left =
      done > since.done ? `-${clock(((this.#total - done) * (time - since.time)) / (done - since.done))}` : '';
    const share = done / this.#total;
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    showProgress(`${bar} ${Math.floor(share * 100)}%  ${left}  ${this.note}`);
  }
}
