/** Creatures that a power brings into being. */
import type { Impact } from '../content/schema.ts';
import { isMighty } from './displacing.ts';
import { Creature, Hero } from './entities.ts';
import type { Floor } from './floor.ts';
import { rouse } from './harm.ts';
import type { Deed } from './impacts.ts';
import { canStand, isFree, nearest } from './moving.ts';
import { reckon } from './profile.ts';
import { admit, makeMonster } from './spawning.ts';

type Summoning = Extract<Impact, { do: 'summon' }>;

/** Nothing more is summoned to a floor on which this many are awake. */
const MAX_CROWD = 40;
/** In cells examined, for a free one. */
const SEARCH_LIMIT = 30;
/** What the party calls up gains these for each level of the caller. */
const PER_LEVEL = { hp: 0.12, attack: 0.7 };

/** How many more may come. */
export function roomFor({ awake }: Floor, { monster, most }: Summoning): number {
  let about = 0;
  for (const thing of awake) if (thing instanceof Creature && thing.row.id === monster) about++;
  return Math.min(most - about, MAX_CROWD - awake.size);
}

export function summon({ world, floor, user, landing }: Deed, impact: Summoning): void {
  const { actor, content } = world;
  for (let left = Math.min(impact.count, roomFor(floor, impact)); left > 0 && actor; left--) {
    const monster = makeMonster(world, content.monsters.get(impact.monster));
    const at = nearest(floor, landing, (spot) => isFree(floor, monster, spot), SEARCH_LIMIT);
    if (!at || !admit(world, 'monster', monster.row)) return;
    monster.summoned = true;
    monster.items = [];
    monster.effects = monster.effects.filter(({ row }) => !row.endsOnHarm);
    // A hero who disturbs the dead does not command them.
    if (user && !(user instanceof Hero)) monster.side = user.side;
    if (monster.side === 'party') {
      monster.owner = actor.slot;
      monster.hp = monster.maxHp = Math.round(monster.maxHp * (1 + PER_LEVEL.hp * actor.level));
      monster.extraAttack = Math.round(PER_LEVEL.attack * actor.level);
    }
    reckon(content, monster);
    floor.pop(monster, at);
    rouse(world, floor, monster, actor);
    world.flash(monster, 'magic');
  }
}

/** It keeps what it carried, and its share of its hit points. */
export function transform({ world, floor }: Deed, target: Creature, id: string): void {
  const changed = makeMonster(world, world.content.monsters.get(id));
  if (isMighty(target) || target.side !== 'monsters' || !world.actor || !canStand(floor, changed, target)) return;
  changed.hp = Math.ceil((changed.maxHp * target.hp) / target.maxHp);
  changed.summoned = target.summoned;
  changed.effects = [];
  changed.items = target.items.splice(0);
  for (const item of changed.items) item.worn = undefined;
  reckon(world.content, changed);
  world.tell('plain', '{A} turns into something else.', target);
  floor.depop(target);
  target.hp = 0;
  floor.pop(changed, target);
  rouse(world, floor, changed, world.actor);
  world.flash(changed, 'magic');
}
