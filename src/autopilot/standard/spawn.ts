import type { Action } from '../actions/action.ts';
import type { Villager } from './body.ts';
import { randomFreePoint } from './free-point.ts';
import { recallList } from './memory.ts';

const ATTEMPTS = 100;

/** Appears at a free point in one of the `interesting_places`, or anywhere if there are none. */
export const spawn: Action<Villager> = (npc, state) => {
  if (state !== 'end') return 'end';
  const { body, random } = npc;
  const interesting = recallList(npc, 'interesting_places');
  const locations = interesting.length > 0 ? interesting : body.world.locationNames;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const spot = randomFreePoint(body.world, random, locations, body.radius);
    if (spot) {
      body.show(spot);
      return 'end';
    }
  }
  throw new Error(`found no free point in ${locations.join(', ')} after ${ATTEMPTS} attempts`);
};
