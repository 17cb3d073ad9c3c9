/** What the clients did, and what must never have happened. */
export class Journal {
  readonly counts = new Map<string, number>();
  readonly faults: string[] = [];

  count(event: string): void {
    this.counts.set(event, (this.counts.get(event) ?? 0) + 1);
  }

  fault(text: string): void {
    this.faults.push(text);
  }
}
