const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

function clock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** A bar on standard error, if that is a terminal and the work turns out to be long. */
export class Progress {
  readonly #total: number;
  readonly #start = performance.now();
  #done = 0;
  #nextDraw = this.#start + QUIET_MS;
  #showing = false;

  constructor(total: number) {
    this.#total = total;
  }

  advance(amount: number): void {
    this.#done += amount;
    const now = performance.now();
    if (!process.stderr.isTTY || now < this.#nextDraw) return;
    const share = this.#done / this.#total;
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(
      `${CLEAR_LINE}${bar} ${Math.floor(share * 100)}%  -${clock((now - this.#start) * (1 / share - 1))}`,
    );
    this.#nextDraw = now + REDRAW_MS;
    this.#showing = true;
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.#showing) process.stderr.write(CLEAR_LINE);
    this.#showing = false;
  }
}
