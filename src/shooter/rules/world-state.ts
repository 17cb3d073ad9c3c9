/** Everything on which a later tick depends, as integers. It is listed once, for saving, restoring and the checksum. */
import { Checksum } from '../../core/checksum.ts';
import { OBJECTIVE_STATES } from './objective.ts';
import { EMPTY_SPOT, PICKUPS } from './pickups.ts';
import { NO_TEAM } from './units.ts';
import { WEAPONS } from './weapons.ts';
import type { World } from './world.ts';

/**
 * Raise it with any change after which the same inputs give another world, or to the lists below. A recording made
 * under another version can still be watched, but not verified.
 */
export const RULES_VERSION = 1;

const MATCH_FIELDS = ['phaseEndsAt', 'playTicks', 'winner', 'winningTeam'] as const;
const BODY_FIELDS = ['x', 'y', 'aim', 'weapon', 'dashCooldown', 'fireCooldown'] as const;
const LIFE_FIELDS = ['health', 'spawnedAt', 'deadUntil', 'shieldUntil', 'rapidUntil', 'spreadUntil'] as const;
const PLAYER_FIELDS = [...BODY_FIELDS, ...LIFE_FIELDS, 'team', 'kills', 'deaths', 'score', 'streak'] as const;
const SPOT_FIELDS = ['kind', 'refillsAt'] as const;
const OBJECTIVE_FIELDS = ['x', 'y', 'holder', 'holdingTeam', 'until'] as const;
const PROJECTILE_FIELDS = [
  'x',
  'y',
  'stepX',
  'stepY',
  'angle',
  'weapon',
  'owner',
  'team',
  'rewind',
  'firedAt',
  'endedAt',
] as const;

/** Is shown each number in turn, and returns what that number is to be. */
type Exchange = (value: number) => number;

/** The players and the projectiles themselves must be there already. */
function exchangeState(world: World, exchange: Exchange): void {
  const fields = <Name extends string>(record: Record<Name, number>, names: readonly Name[]) => {
    for (const name of names) {
      const value = record[name];
      const next = exchange(value);
      // Storing by a computed name is slow, and a checksum, which is taken inside a tick, changes nothing.
      if (next !== value) record[name] = next;
    }
  };
  const each = (values: number[] | Int32Array) => {
    for (let at = 0; at < values.length; at++) values[at] = exchange(values[at]);
  };
  const { match, random, projectiles } = world;
  world.tick = exchange(world.tick);
  random.restore(random.save().map((word) => exchange(word)));
  match.playing = exchange(Number(match.playing)) === 1;
  fields(match, MATCH_FIELDS);
  each(match.teamScores);
  for (const player of world.players) {
    player.benched = exchange(Number(player.benched)) === 1;
    fields(player, PLAYER_FIELDS);
    each(player.trail.points);
  }
  for (const spot of world.pickupSpots) fields(spot, SPOT_FIELDS);
  for (const objective of world.objectives) {
    objective.state = OBJECTIVE_STATES[exchange(OBJECTIVE_STATES.indexOf(objective.state))];
    fields(objective, OBJECTIVE_FIELDS);
  }
  // Slots decide the order in which projectiles strike, so those that are still held by ended ones count too.
  for (let slot = 0; slot < projectiles.slotsInUse; slot++) fields(projectiles.bySlot[slot], PROJECTILE_FIELDS);
}

export interface WorldState {
  readonly playerIds: readonly number[];
  readonly projectileSlots: number;
  readonly numbers: readonly number[];
}

export function saveWorld(world: World): WorldState {
  const numbers: number[] = [];
  exchangeState(world, (value) => {
    numbers.push(value);
    return value;
  });
  return { playerIds: world.players.map(({ id }) => id), projectileSlots: world.projectiles.slotsInUse, numbers };
}

/** `world` must be new, and made with the options of the saved one. Throws a `RangeError` if the state does not fit. */
export function restoreWorld(world: World, { playerIds, projectileSlots, numbers }: WorldState): void {
  if (playerIds.length + projectileSlots > numbers.length) throw new RangeError('the state does not fit the world');
  const cast = Array.from({ length: Math.max(-1, ...playerIds) + 1 }, () => world.join());
  const present = new Set(playerIds);
  for (const player of cast) if (!present.has(player.id)) world.leave(player);
  for (let slot = 0; slot < projectileSlots; slot++) world.projectiles.take();

  let taken = 0;
  exchangeState(world, () => numbers[taken++] | 0);
  if (taken !== numbers.length || !indexesHold(world)) throw new RangeError('the state does not fit the world');
  world.projectiles.recycle(world);
  world.targets.forgetThePast();
}

/** Whether each number by which the rules look something up leads to something. */
function indexesHold({ players, projectiles, pickupSpots, objectives, hasTeams, maxRewind }: World): boolean {
  const teams = hasTeams ? [0, 1] : [NO_TEAM];
  return (
    players.every(({ weapon, team }) => weapon in WEAPONS && teams.includes(team)) &&
    projectiles.bySlot.every(({ weapon, rewind }) => weapon in WEAPONS && rewind >= 0 && rewind <= maxRewind) &&
    pickupSpots.every(({ kind }) => kind === EMPTY_SPOT || kind in PICKUPS) &&
    objectives.every(({ state }) => state !== undefined)
  );
}

/** Sixteen hex digits. */
export function checksumOf(world: World): string {
  const sum = new Checksum();
  sum.addAll([world.tickRate, world.projectiles.slotsInUse, ...world.players.map(({ id }) => id)]);
  exchangeState(world, (value) => {
    sum.add(value);
    return value;
  });
  return sum.hex();
}
