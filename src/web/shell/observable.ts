import { useLayoutEffect, useState } from 'preact/hooks';
import { followStored, readStored, writeStored } from './storage.ts';

/** A plain-data value that components follow. Setting an equal one tells nobody, so it may be set on every frame. */
export class Observable<T> {
  #value: T;
  #json: string;
  readonly #listeners = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
    this.#json = JSON.stringify(value);
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    const json = JSON.stringify(value);
    if (json === this.#json) return;
    this.#value = value;
    this.#json = json;
    for (const listener of this.#listeners) listener(value);
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useObserved<T>(observable: Observable<T>): T {
  const [, setSeen] = useState(observable.value);
  useLayoutEffect(() => observable.subscribe(setSeen), [observable]);
  return observable.value;
}

/** A preference that this browser keeps between visits, the same in all its tabs. */
export function remembered<T>(name: string, initial: T): Observable<T> {
  const key = `arena.${name}`;
  const read = () => readStored<T>('localStorage', key) ?? initial;
  const observable = new Observable(read());
  // Writing back what another tab wrote could undo a later change of that tab's.
  observable.subscribe(
    (value) => JSON.stringify(value) === JSON.stringify(read()) || writeStored('localStorage', key, value),
  );
  followStored(key, () => (observable.value = read()));
  return observable;
}
