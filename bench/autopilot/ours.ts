import {
  type Action,
  ActionSet,
  Director,
  type Figure,
  lookAround,
  type Npc,
  Random,
} from '../../src/autopilot/index.ts';
import { type Contestant, LOOK_WEIGHT, openStore, placeOnRound, ROUND, WALK_WEIGHT } from './store.ts';

type Guard = Npc<Figure, { next: number }>;

/** With `sleeps`, a walk sleeps until its arrival time, as in the example. Without, it asks in every tick. */
function patrol(sleeps: boolean): Contestant {
  return (count, tally) => {
    const walking: Action<Guard, 'moving'> = (guard, state) => {
      const { body } = guard;
      if (state === 'end') {
        if (body.arrived) {
          guard.memory.next = (guard.memory.next + 1) % ROUND.length;
          tally.actions++;
        }
        body.halt();
        return 'end';
      }
      if (state === 'start') body.moveTo(ROUND[guard.memory.next]);
      if (sleeps) guard.sleepUntil(body.arrivalTime);
      return body.moving ? 'moving' : 'end';
    };
    const countedLook: typeof lookAround = (guard, state, args, notes) => {
      if (state === 'end') tally.actions++;
      return lookAround(guard, state, args, notes);
    };
    const actions = new ActionSet<Guard>({
      actions: {
        walking: { action: walking, weight: WALK_WEIGHT },
        look_around: { action: countedLook, weight: LOOK_WEIGHT },
      },
      memory: { next: 0 },
    });

    const random = new Random(1);
    const director = new Director({ random, onError: console.error });
    const world = openStore(director);
    for (let id = 0; id < count; id++) {
      const guard = director.add(`${id}`, world.add(`${id}`), actions);
      guard.memory.next = placeOnRound(guard.body, random);
    }
    return (seconds) => director.advance(seconds);
  };
}

export const sleeping = patrol(true);
export const polling = patrol(false);
