/** What must hold between the parts of a save. The rules take all of it for granted. */
import type { Read } from './format.ts';

/** Undefined for a sound save. */
export function faultOf({ heroes, floors, village, queue, lastId, deepest, outcome }: Read<'run'>): string | undefined {
  const creatures = [...heroes, ...village.companions, ...floors.flatMap(({ monsters }) => monsters)];
  const holders = [...creatures, ...floors.flatMap(({ fixtures }) => fixtures)];
  const ids = [...holders, ...[...holders, ...floors, village].flatMap(({ items }) => items)].map(({ id }) => id);
  const depths = floors.map(({ depth }) => depth);
  const faults = {
    'two things have one id': new Set(ids).size < ids.length,
    'an id is above the last one given': ids.some((id) => id > lastId),
    'two floors have one depth': new Set(depths).size < depths.length,
    'a floor is below the deepest': depths.some((depth) => depth > deepest),
    'a hero is in the wrong slot': heroes.some(({ slot }, at) => slot !== at),
    'a hero is not of the party': heroes.some(({ side, owner }) => side !== 'party' || owner >= 0),
    'a hero stands without hit points, or has fallen with some': heroes.some(
      ({ state, hp }) => state !== 'left' && (state === 'fallen') !== (hp === 0),
    ),
    'a hero has no floor to be on': heroes.some(
      ({ state, depth }) => !outcome && state !== 'left' && !depths.includes(depth),
    ),
    'a creature has more hit points than it can hold': creatures.some(({ hp, maxHp }) => hp > maxHp),
    'a companion serves nobody': creatures.some(({ owner }) => owner >= heroes.length),
    'a tick belongs to nobody': queue.some(({ slot }) => slot >= heroes.length),
  };
  return Object.entries(faults).find(([, isSo]) => isSo)?.[0];
}
