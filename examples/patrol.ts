// A guard circles a store's numbered points, and now and then stops to look around.
// Run it with `npx tsx examples/patrol.ts`. In your own game, import from 'arena-games/autopilot'.
import {
  type Action,
  ActionSet,
  Director,
  type Figure,
  lookAround,
  type Npc,
  Random,
  World,
} from '../src/autopilot/index.ts';

const TICK_SECONDS = 1 / 30;
const ROUNDS = 3;

const at = (x: number, y: number) => ({ x, y, width: 20, height: 20 });

const director = new Director({ random: new Random(1), onError: console.error });
const world = new World({
  clock: director,
  locations: {
    store: {
      width: 400,
      height: 300,
      solids: [{ x: 120, y: 120, width: 160, height: 60 }],
      places: {
        'point-10': at(40, 240),
        'point-2': at(340, 40),
        'point-1': at(40, 40),
        'point-5': at(190, 240),
        'point-3': at(340, 240),
        'point-x': at(190, 40),
        door: at(0, 140),
      },
    },
  },
});

const numberOf = (place: string) => Number(place.slice('point-'.length));
const round = world
  .placeNames('store')
  .filter((place) => /^point-\d+$/.test(place))
  .sort((a, b) => numberOf(a) - numberOf(b));

/** `next` is the index in the round of the point to walk to. */
type Guard = Npc<Figure, { next: number }>;

let arrivals = 0;

const spawn: Action<Guard> = ({ body, memory, random }, state) => {
  if (state === 'start') {
    const index = random.below(round.length);
    body.show({ location: 'store', place: round[index] });
    memory.next = (index + 1) % round.length;
  }
  return 'end';
};

const walking: Action<Guard, 'moving'> = (guard, state) => {
  const { body, memory } = guard;
  switch (state) {
    case 'start':
      return body.moveTo({ location: 'store', place: round[memory.next] }) ? 'moving' : 'end';
    case 'moving':
      guard.sleepUntil(body.arrivalTime);
      return body.moving ? 'moving' : 'end';
    case 'end':
      // An interrupted walk is cleaned up here too, and must not skip its point.
      if (body.arrived) {
        memory.next = (memory.next + 1) % round.length;
        arrivals++;
        console.log(body.place);
      }
      body.halt();
      return 'end';
  }
};

const patrol = new ActionSet<Guard>({
  actions: {
    spawn: { action: spawn, weight: 0 },
    walking: { action: walking, weight: 4 },
    look_around: { action: lookAround, weight: 1 },
  },
  memory: { next: 0 },
});

director.add('guard', world.add('guard'), patrol).start('spawn');
while (arrivals < ROUNDS * round.length) director.advance(TICK_SECONDS);
