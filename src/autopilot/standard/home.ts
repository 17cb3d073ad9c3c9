import type { Action } from '../actions/action.ts';
import { mismatch } from '../values/shape.ts';
import { type PlaceRef, type Spot, spotOf, type Villager } from './body.ts';
import { type Facing, opposite } from './facing.ts';
import { setOffForFreePoint } from './free-point.ts';

const STROLL_SECONDS = 2;
const INDOOR_SECONDS = 5;

export interface HomeNotes {
  until: number;
  /** Where and how to reappear. Present only once it has gone in by a door. */
  comeback: { spot: Spot; facing: Facing };
}

/** Goes home: strolls there if it is a location, and vanishes for a while if it is a door. */
export const home: Action<Villager, 'moving' | 'home_walking', undefined, HomeNotes> = (npc, state, _args, notes) => {
  const { body, random, now } = npc;
  if (state === 'end') {
    body.halt();
    if (notes.comeback) {
      body.show(notes.comeback.spot);
      body.face(notes.comeback.facing);
    }
    return 'end';
  }

  const address = recallHome(npc);
  if (address === undefined) return 'end';
  const setOff = () =>
    typeof address === 'string' ? setOffForFreePoint(body, random, [address]) : body.moveTo(address);
  if (state === 'start') return setOff() ? 'moving' : 'end';
  if (body.moving) return state;

  if (state === 'moving') {
    const spot = spotOf(body);
    if (!spot || !body.arrived) return 'end';
    if (typeof address === 'string') {
      notes.until = now + STROLL_SECONDS;
    } else {
      notes.until = now + INDOOR_SECONDS;
      notes.comeback = { spot, facing: opposite(body.facing) };
      body.hide();
    }
  }
  if (now >= (notes.until ?? now)) return 'end';
  return notes.comeback || setOff() ? 'home_walking' : 'end';
};

function recallHome({ memory }: Villager): string | PlaceRef | undefined {
  const address: unknown = memory.home ?? undefined;
  if (address === undefined || typeof address === 'string') return address;
  if (Array.isArray(address) && address.length === 2 && address.every((name) => typeof name === 'string')) {
    return { location: address[0], place: address[1] };
  }
  throw mismatch('memory.home', 'a location or [location, place]', address);
}
