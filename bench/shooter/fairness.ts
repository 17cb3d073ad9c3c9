import type { Point } from '../../src/core/geometry.ts';
import { Random } from '../../src/core/random.ts';
import { FillerBot } from '../../src/shooter/bots/filler-bot.ts';
import type { OwnShot } from '../../src/shooter/client/own-shots.ts';
import { classic } from '../../src/shooter/maps/classic.ts';
import { navigationOf } from '../../src/shooter/maps/navigation.ts';
import type { GameMap } from '../../src/shooter/rules/terrain.ts';
import { NOBODY } from '../../src/shooter/rules/units.ts';
import { WEAPONS } from '../../src/shooter/rules/weapons.ts';
import { Simulation } from '../../src/shooter/simulation.ts';
import { printTable } from '../figures.ts';

const LINK = { roundTripMs: 150, jitterMs: 30 };
const SEED = 1;
/** Keeps two players in constant contact. */
const YARD: GameMap = { ...classic, width: 1200, height: 1200, walls: [], pickupSpots: [] };
/** The longest that news takes to reach a screen on this link, or a shot to reach the server. */
const NEWS_SECONDS = 0.5;

interface Fight {
  readonly name: string;
  readonly map: GameMap;
  readonly players: number;
  /** The rest only dodge. */
  readonly shooters: number;
  readonly seconds: number;
}

const FIGHTS: readonly Fight[] = [
  { name: 'One shoots, one dodges', map: YARD, players: 2, shooters: 1, seconds: 3600 },
  { name: 'Duel', map: YARD, players: 2, shooters: 2, seconds: 3600 },
  { name: '8 on the classic map', map: classic, players: 8, shooters: 8, seconds: 900 },
  { name: '64 on the classic map', map: classic, players: 64, shooters: 64, seconds: 90 },
];

const nameOf = (shooter: number, angle: number, { x, y }: Point) => `${shooter} ${angle} ${x} ${y}`;

/** Bots that chase, circle, dash and change weapon fight; each hit that a screen shows is looked up on the server. */
function measure({ name, map, players, shooters, seconds }: Fight): (string | number)[] {
  const simulation = new Simulation({ map, capacity: players, matchSeconds: 2 * seconds }, SEED);
  const { world } = simulation.room;
  const hits: { shot: OwnShot; shooter: number; tick: number }[] = [];
  /** For each player, the ticks on which they died or won a streak's shield. */
  const vanishings = Array.from({ length: players }, (): number[] => []);
  /** The projectiles that ended on a player on the server. A client is not told so of those outside its view. */
  const landed = new Set<string>();

  for (let shooter = 0; shooter < players; shooter++) {
    const random = new Random(SEED, shooter + 1);
    let weapon = 0;
    const player = simulation.connect((client) => {
      const bot = new FillerBot(client, navigationOf(map), random);
      return {
        sample(command) {
          bot.sample(command);
          if (random.chance(0.002)) weapon = random.below(WEAPONS.length);
          Object.assign(command, { weapon, dash: random.chance(0.01), fire: command.fire && shooter < shooters });
        },
      };
    }, LINK);
    player.onPicture = ({ cues }) => {
      for (const cue of cues) {
        const shot = cue.kind === 'impact' ? cue.ownShot : undefined;
        if (shot && shot.victim !== NOBODY) hits.push({ shot, shooter, tick: world.tick });
      }
    };
  }
  const noteTick = () => {
    for (const { owner, angle, shooterX: x, shooterY: y, endedAt, ending } of world.projectiles.bySlot) {
      if (endedAt === world.tick && ending === 'player') landed.add(nameOf(owner, angle, { x, y }));
    }
    for (let at = 0; at < world.events.count; at++) {
      const { kind, player } = world.events.at(at);
      if (kind === 'kill' || kind === 'streak') vanishings[player].push(world.tick);
    }
  };
  simulation.run(seconds, noteTick);
  const judged = [...hits];
  // The server's verdicts on the last shots are still on their way.
  simulation.run(2, noteTick);

  const lost = judged.filter(
    ({ shot: { confirmed }, shooter }) =>
      !confirmed || !landed.has(nameOf(shooter, confirmed.angle, confirmed.firedFrom)),
  );
  const overtaken = lost.filter(({ shot, shooter, tick }) =>
    vanishings[shot.confirmed ? shot.victim : shooter].some(
      (at) => Math.abs(at - tick) <= NEWS_SECONDS * world.tickRate,
    ),
  );
  const share = (count: number) => `${((100 * count) / judged.length).toFixed(1)}%`;
  const predictions = [...simulation.players].flatMap(({ client }) => client?.prediction ?? []);
  const total = (figure: 'corrections' | 'inputsMade') => predictions.reduce((sum, each) => sum + each[figure], 0);
  return [
    name,
    judged.length,
    share(judged.length - lost.length),
    share(overtaken.filter(({ shot }) => !shot.confirmed).length),
    share(overtaken.filter(({ shot }) => shot.confirmed).length),
    share(lost.length - overtaken.length),
    `${total('corrections')} in ${total('inputsMade').toLocaleString('en')} inputs`,
  ];
}

export function run(): void {
  const header = [
    'Fight',
    'Hits on screen',
    'Counted',
    'Shooter was dead',
    'Victim was dead or shielded',
    'Lost otherwise',
    'Corrections',
  ];
  printTable(header, FIGHTS.map(measure));
}
