import type { Fighter } from './fighter.ts';

// What a skill remembers about a fighter lives in that fighter's registers. A skill claims its
// registers when its module loads, so the fighter needs no field for it and one wipe resets them all.

export const COUNTERS = 32;
export const LINKS = 12;

function allocator(capacity: number): () => number {
  let claimed = 0;
  return () => {
    if (claimed === capacity) throw new Error(`all ${capacity} registers of a kind are claimed`);
    return claimed++;
  };
}

/** Claims an index into `Fighter.counters`, which hold numbers and start each fight at 0. */
export const counter = allocator(COUNTERS);

/** Claims an index into `Fighter.links`, which hold other fighters and start each fight empty. */
export const link = allocator(LINKS);

/** For state that does not fit in registers. It is made once for a fighter and outlasts the fight, so its user resets it. */
export function attachment<State>(create: () => State): (fighter: Fighter) => State {
  const states = new WeakMap<Fighter, State>();
  return (fighter) => {
    if (!states.has(fighter)) states.set(fighter, create());
    return states.get(fighter) as State;
  };
}
