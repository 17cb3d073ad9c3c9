/** Scenes for the autopilot's tests, built with its public API alone. */
import {
  type ActionError,
  ActionSet,
  Director,
  type DirectorOptions,
  type LocationDefinition,
  Random,
  type StandardMemory,
  standardActions,
  type Transition,
  type Villager,
  World,
} from '../../src/autopilot/index.ts';

/** A power of two, so that sums of ticks are exact. */
export const TICK = 1 / 16;

export function openStage(seed = 1, options: Partial<DirectorOptions> = {}) {
  const errors: ActionError[] = [];
  const transitions: Transition[] = [];
  const director = new Director({
    random: new Random(seed),
    onError: (error) => errors.push(error),
    onTransition: (transition) => transitions.push(transition),
    ...options,
  });
  return {
    director,
    errors,
    transitions,
    play(seconds: number): void {
      for (let ticks = seconds / TICK; ticks > 0; ticks--) director.advance(TICK);
    },
    /** Returns the seconds that it took. */
    playUntil(done: () => boolean): number {
      const began = director.now;
      while (!done()) {
        if (director.now - began > 600) throw new Error(`never happened: ${done}`);
        director.advance(TICK);
      }
      return director.now - began;
    },
  };
}

export function rect(x: number, y: number, width: number, height: number) {
  return { x, y, width, height };
}

export const FIELD = { field: { width: 2000, height: 2000 } };

/** A square with a tavern to its right and a store to its left, and an island that no exit reaches. */
export const VILLAGE = {
  square: {
    width: 600,
    height: 400,
    solids: [rect(260, 160, 80, 80)],
    seats: [{ x: 300, y: 100, facing: 'down' }],
    places: {
      east: { ...rect(560, 180, 40, 40), exit: { side: 'right', location: 'tavern', place: 'door' } },
      west: { ...rect(0, 180, 40, 40), exit: { side: 'left', location: 'store', place: 'door', facing: 'up' } },
      cottage: rect(90, 10, 20, 20),
    },
  },
  tavern: {
    width: 300,
    height: 200,
    solids: [rect(180, 20, 80, 20)],
    seats: [
      { x: 100, y: 150, facing: 'up' },
      { x: 220, y: 30, facing: 'down' },
    ],
    places: { door: { ...rect(0, 80, 40, 40), exit: { side: 'left', location: 'square', place: 'east' } } },
  },
  store: {
    width: 200,
    height: 200,
    places: { door: { ...rect(160, 80, 40, 40), exit: { side: 'right', location: 'square', place: 'west' } } },
  },
  island: { width: 100, height: 100 },
} satisfies Record<string, LocationDefinition>;

/** The standard actions, none of which is ever drawn. */
export const ON_REQUEST = Object.fromEntries(
  Object.entries(standardActions).map(([name, registration]) => [name, { ...registration, weight: 0 }]),
);

export function openWorld(locations: Record<string, LocationDefinition> = VILLAGE, seed = 1) {
  const stage = openStage(seed);
  const world = new World({ clock: stage.director, locations });
  return {
    ...stage,
    world,
    /** A character who does only what it is asked. */
    add(id: string, location: string, x: number, y: number, memory: StandardMemory = {}) {
      const npc = stage.director.add(id, world.add(id), new ActionSet<Villager>({ actions: ON_REQUEST, memory }));
      npc.body.show({ location, x, y });
      return npc;
    },
  };
}

/** The share of seeds from 0 to `count` − 1 for which `trial` holds. */
export function shareOfSeeds(count: number, trial: (seed: number) => boolean): number {
  return Array.from({ length: count }, (_, seed) => trial(seed)).filter(Boolean).length / count;
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
