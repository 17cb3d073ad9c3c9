/**
 * In the order in which they stop. Rooms close before the games store what is left of them, and that comes before the
 * process leaves its fleet, so that nobody loads a dungeon that is still being saved.
 */
const STAGES = ['rooms', 'games', 'services', 'store'] as const;

/** How to stop all that has been started so far. The same list serves a shutdown, and a start that fails half way. */
export class Teardown {
  readonly #stops: { stage: (typeof STAGES)[number]; stop: () => unknown }[] = [];

  add(stage: (typeof STAGES)[number], stop: () => unknown): void {
    this.#stops.push({ stage, stop });
  }

  /**
   * The parts of a stage stop side by side, since each may spend seconds on a database that is away. A failure is
   * thrown only at the end, so that the other parts still save what they hold.
   */
  async run(): Promise<void> {
    const stopping: Promise<unknown>[] = [];
    for (const stage of STAGES) {
      stopping.push(...this.#stops.filter((each) => each.stage === stage).map(async ({ stop }) => stop()));
      await Promise.allSettled(stopping);
    }
    await Promise.all(stopping);
  }
}
