import type { Point } from '../../core/geometry.ts';
import type { Action } from '../actions/action.ts';
import type { Npc } from '../actions/npc.ts';
import type { Range } from '../actions/weight.ts';
import { type Body, distanceBetween, type Seat } from './body.ts';

const SIT_SECONDS: Range = [5, 50];
const GIVE_UP_CHANCE = 0.2;

export interface SitNotes {
  seat: number;
  /** Seats on which it has failed to sit down. */
  tried: number[];
  until: number;
}

/** Sends the body to the free seat nearest to `centre` that `suits` and can be reached, and returns that seat. */
export function setOffForSeat(body: Body, centre: Readonly<Point>, suits: (seat: Seat) => boolean): Seat | undefined {
  if (body.location === undefined) return undefined;
  return body.world
    .freeSeats(body.location)
    .filter(suits)
    .sort((a, b) => distanceBetween(centre, a) - distanceBetween(centre, b))
    .find((seat) => body.moveTo(seat));
}

/** Sits for a while on the nearest free seat of this location. */
export const sit: Action<Npc<Body>, 'moving' | 'sitting', undefined, SitNotes> = (npc, state, _args, notes) => {
  const { body } = npc;
  switch (state) {
    case 'start':
      notes.seat = setOffForSeat(body, body, ({ id }) => !notes.tried?.includes(id))?.id;
      return notes.seat === undefined ? 'end' : 'moving';
    case 'moving': {
      if (body.moving) return 'moving';
      const { seat, tried = [] } = notes;
      if (seat === undefined || body.location === undefined || !body.arrived) return 'end';
      if (body.world.freeSeats(body.location).some(({ id }) => id === seat) && body.sit(seat)) {
        notes.until = npc.now + npc.duration('sit', SIT_SECONDS);
        return 'sitting';
      }
      notes.tried = [...tried, seat];
      return npc.random.chance(GIVE_UP_CHANCE) ? 'end' : 'start';
    }
    case 'sitting':
      notes.until ??= npc.now + npc.duration('sit', SIT_SECONDS);
      return body.seated && npc.now < notes.until ? 'sitting' : 'end';
    case 'end':
      body.halt();
      body.stand();
      return 'end';
  }
};
