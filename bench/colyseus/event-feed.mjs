/** Keeps an array of the state filled with the events since the last patch, and untouched when there are none. */
export class EventFeed {
  #published;
  #waiting = [];
  #holdsAny = false;

  constructor(published) {
    this.#published = published;
  }

  add(event) {
    this.#waiting.push(event);
  }

  publish() {
    if (this.#holdsAny) this.#published.clear();
    this.#holdsAny = this.#waiting.length > 0;
    if (this.#holdsAny) this.#published.push(...this.#waiting.splice(0));
  }
}
