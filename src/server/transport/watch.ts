export interface Watched {
  everySecond(): void;
}

/** One timer for all connections, since a timer each would cost a quiet one more than its traffic does. */
export class Watch {
  readonly #watched = new Set<Watched>();
  #timer: NodeJS.Timeout | undefined;

  add(connection: Watched): void {
    this.#watched.add(connection);
    this.#timer ??= setInterval(() => {
      for (const each of this.#watched) each.everySecond();
    }, 1000);
  }

  delete(connection: Watched): void {
    this.#watched.delete(connection);
    if (this.#watched.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
