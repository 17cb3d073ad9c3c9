/** What the village's people do all day: the autopilot's standard actions, weighted to suit each kind. */
import { type Action, ActionSet, type Npc, type StandardMemory, standardActions } from '../../autopilot/index.ts';
import type { Walker } from './walker.ts';

/** `next` is the index, in a guard's round, of the point to walk to. */
export type Person = Npc<Walker, StandardMemory & { next?: number }>;

const { spawn, sit, other_place, look_around, home, to_friend, follow, interesting_place } = standardActions;

/** Walks to the next numbered point of the place. One whose way is barred gives that point up, or he could stand for minutes. */
const patrol: Action<Person, 'moving'> = ({ body, memory, random }, state) => {
  const { location } = body;
  if (location === undefined) return 'end';
  const { round } = body.world.layout.siteOf(location);
  memory.next ??= random.below(round.length);
  switch (state) {
    case 'start':
      return body.moveTo({ location, place: round[memory.next] }) ? 'moving' : 'end';
    case 'moving':
      if (body.moving) return 'moving';
      memory.next = (memory.next + 1) % round.length;
      return 'end';
    case 'end':
      body.halt();
      return 'end';
  }
};

/** They favour their `interesting_places`, or the square would be empty most of the time. */
export const TOWNSFOLK = new ActionSet<Person>({
  actions: { ...standardActions, interesting_place: { ...interesting_place, weight: 60 } },
  ranges: { sit: [5, 20], to_friend: [3, 6] },
});

/** Never leaves the place, so that a hero can count on finding them. */
export const KEEPER = new ActionSet<Person>({
  actions: { spawn, sit, other_place: { ...other_place, weight: 15 }, look_around },
});

export const GUARD = new ActionSet<Person>({
  actions: { spawn, patrol: { action: patrol, weight: 4 }, look_around: { ...look_around, weight: 1 } },
});

export const ANIMAL = new ActionSet<Person>({ actions: { spawn, other_place, look_around, home, to_friend } });

export const COMPANION = new ActionSet<Person>({ actions: { follow } });
