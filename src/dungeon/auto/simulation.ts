import { Checksum } from '../../core/checksum.ts';
import { Random } from '../../core/random.ts';
import { DungeonClient } from '../client/client.ts';
import type { Content } from '../content/content.ts';
import { LocalRun } from '../room/local-run.ts';
import type { Theme } from '../wire/routes.ts';
import type { Outcome } from '../wire/views.ts';
import { AutoHero } from './hero.ts';
import { Lore } from './lore.ts';
import { RandomPlayer } from './random-player.ts';

export const PLAYERS = ['auto', 'random'] as const;

/** A party that has taken this many turns on one floor is stuck. */
const MAX_TURNS_A_FLOOR = 3000;
/** Apart from the streams of the run itself. */
const PLAYER_STREAM = 2000;

export interface Trial {
  readonly seed: number;
  readonly heroes?: number;
  /** Of every hero. Without it the seed picks the first hero's class, and the others take the classes after it. */
  readonly heroClass?: string;
  readonly player?: (typeof PLAYERS)[number];
  readonly theme?: Theme;
  readonly content?: Content;
}

export interface Played {
  readonly seed: number;
  readonly outcome: Outcome | 'stuck';
  readonly depth: number;
  readonly actions: number;
  /** These three are the first hero's: their class, what they fell to and their level. */
  readonly heroClass: string;
  readonly bane: string;
  readonly level: number;
  /** The ids of the monsters that a player was shown, the items that a hero held and the skills that anyone used. */
  readonly occurred: Readonly<Record<'monsters' | 'items' | 'skills', readonly string[]>>;
  /** Of each hero's state after each turn. */
  readonly checksum: string;
}

/** Plays a whole run, in which the players take turns. */
export function playRun({ heroes = 1, heroClass, player = 'auto', ...options }: Trial): Played {
  const local = new LocalRun(options);
  const { world } = local;
  const { content, seed } = world;
  const [monsters, items, skills] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const lore = Lore.of(content);
  world.witness = (power) => 'id' in power && skills.add(power.id as string);
  const players = Array.from({ length: heroes }, (_, slot) => {
    const client = new DungeonClient((event) => {
      const row = event.kind === 'pop' && event.entity.layer === 'creature' && lore.monster(event.entity);
      if (row) monsters.add(row.id);
    });
    const { rows } = content.classes;
    local.join(`Hero ${slot + 1}`, client, heroClass ?? rows[(seed + slot) % rows.length].id);
    return player === 'auto'
      ? new AutoHero(client, content)
      : new RandomPlayer(client, new Random(seed, PLAYER_STREAM + slot));
  });
  local.settle();

  const checksum = new Checksum();
  for (let turns = 0, depth = 0; !world.outcome && turns < MAX_TURNS_A_FLOOR; turns++) {
    for (const each of players) {
      each.act();
      local.settle();
    }
    for (const hero of world.heroes) {
      checksum.addAll([hero.x, hero.y, hero.hp, hero.xp]);
      for (const { row } of hero.items) items.add(row.id);
    }
    if (world.deepest > depth) [turns, depth] = [0, world.deepest];
  }
  checksum.addAll(world.random.save());
  for (const { id, role } of content.items.rows) {
    if (role === 'goal' ? world.outcome === 'won' : role === 'gold' && world.heroes.some(({ found }) => found > 0))
      items.add(id);
  }
  const [{ bane, level, row }] = world.heroes;
  return {
    seed,
    outcome: world.outcome ?? 'stuck',
    depth: world.deepest,
    actions: world.heroes.reduce((sum, hero) => sum + hero.actions, 0),
    heroClass: row.id,
    bane,
    level,
    occurred: { monsters: [...monsters], items: [...items], skills: [...skills] },
    checksum: checksum.hex(),
  };
}
