import type { KnownScene, LogLine } from '../../dungeon/client/index.ts';

const FEED_LINES = 3;
const SPEECH_MS = 5000;
const ARRIVAL_MS = 2400;

export interface Item {
  readonly key: number;
  readonly line: LogLine;
}

export const spokenWords = ({ values }: LogLine) => values.find(({ name }) => name === 'words')?.value ?? '';

/** What the page says over the field for a while. */
export class News {
  /** The latest lines of the log, and refusals. */
  feed: readonly Item[] = [];
  /** What is being said, a line for each speaker. */
  speeches: readonly Item[] = [];
  /** The place just reached, and whether it lies in another region than the last. */
  arrival: { readonly scene: KnownScene; readonly newRegion: boolean } | undefined;
  /** The last thing told or said. */
  latest: LogLine | undefined;
  readonly #changed: () => void;
  #told = 0;
  /** The last below ground. */
  #region = '';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  tell(line: LogLine): void {
    const item = { key: ++this.#told, line };
    this.latest = line;
    if (!line.speaker || !spokenWords(line)) {
      const others = this.feed.filter((old) => line.tone !== 'story' || old.line.text !== line.text);
      this.feed = [...others, item].slice(-FEED_LINES);
      return;
    }
    this.speeches = [...this.speeches.filter((old) => old.line.speaker !== line.speaker), item];
    this.#after(SPEECH_MS, () => {
      this.speeches = this.speeches.filter((old) => old !== item);
    });
  }

  refuse(text: string): void {
    this.tell({ tone: 'story', text, template: text, subject: undefined, object: undefined, speaker: 0, values: [] });
  }

  /** The village's houses get no title: their doors have named them. */
  arrive(scene: KnownScene): void {
    const below = scene.depth > 0;
    const arrival =
      below || this.#told === 0 ? { scene, newRegion: below && scene.region !== this.#region } : undefined;
    this.#told++;
    this.#region = below ? scene.region : this.#region;
    this.arrival = arrival;
    this.feed = this.speeches = [];
    this.#after(ARRIVAL_MS, () => {
      if (this.arrival === arrival) this.arrival = undefined;
    });
  }

  #after(ms: number, change: () => void): void {
    setTimeout(() => {
      change();
      this.#changed();
    }, ms);
  }
}
