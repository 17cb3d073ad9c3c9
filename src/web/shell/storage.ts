/** What the browser keeps for us. One that blocks cookies throws on any use of its stores, and so keeps nothing. */

type Store = 'localStorage' | 'sessionStorage';

export function readStored<T>(store: Store, key: string): T | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** An undefined `value` removes the entry. */
export function writeStored(store: Store, key: string, value: unknown): void {
  try {
    if (value === undefined) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {
    // The value then lasts as long as the page does.
  }
}

/** Calls `reread` when another page has changed that entry of `localStorage`. */
export function followStored(key: string, reread: () => void): void {
  addEventListener('storage', (event) => (event.key === key || event.key === null) && reread());
}
