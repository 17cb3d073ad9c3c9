import { describePlace, type Place } from './drafts.ts';
import { printable } from './spelling.ts';

export const MAX_MISTAKES = 1000;

export interface Finding extends Place {
  readonly message: string;
}

export class TooManyMistakes extends Error {}

/** What is wrong with some packs, or worth knowing about them. */
export class Findings {
  readonly mistakes: Finding[] = [];
  readonly notes: Finding[] = [];

  readonly report = (place: Place, message: string): void => {
    if (this.mistakes.length < MAX_MISTAKES) return void this.mistakes.push({ ...place, message });
    this.mistakes.push({ file: place.file, message: `Checking stopped after ${MAX_MISTAKES} mistakes.` });
    throw new TooManyMistakes();
  };

  note(place: Place, message: string): void {
    if (this.notes.length < MAX_MISTAKES) this.notes.push({ ...place, message });
  }

  /** In the order in which a host would come upon them. */
  sort(files: readonly string[]): void {
    const columnOf = ({ column }: Finding) => (typeof column === 'string' ? Number.parseInt(column, 36) : 0);
    const before = (a: Finding, b: Finding) =>
      files.indexOf(a.file) - files.indexOf(b.file) ||
      (a.row ?? Infinity) - (b.row ?? Infinity) ||
      columnOf(a) - columnOf(b);
    this.mistakes.sort(before);
    this.notes.sort(before);
  }
}

export const describeFinding = (finding: Finding): string => `${printable(describePlace(finding))}: ${finding.message}`;
