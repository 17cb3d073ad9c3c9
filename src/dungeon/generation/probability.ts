import type { Random } from '../../core/random.ts';
import type { Content } from '../content/content.ts';
import type { Template } from '../content/schema.ts';
import type { Theme } from '../wire/routes.ts';
import { RARITIES, type Rarity } from '../wire/views.ts';

/** `terrain` is what stands on the ground: field objects and traps. The last three narrow the first three. */
export type Kind = 'monster' | 'item' | 'terrain' | 'boss' | 'ware' | 'trap';
export const BROAD = {
  monster: 'monster',
  boss: 'monster',
  item: 'item',
  ware: 'item',
  terrain: 'terrain',
  trap: 'terrain',
} as const;
export type Templates = Readonly<Record<Kind, readonly Template[]>>;

/** Answers a builder's requests. Swapping it alone gives a dungeon its theme. */
export interface Probability {
  /** The id of a template, of the rarity asked for if there is one at this depth, and else of the next below. */
  pick(kind: Kind, rarity: Rarity, random: Random): string | undefined;
}

/** How much a theme favours the templates with each tag. */
const LEANINGS: Record<Theme, Readonly<Record<string, number>>> = {
  normal: {},
  gold: { gold: 8, container: 2 },
  items: { gold: 0, container: 8 },
};

export function templatesAt({ monsters, items, objects }: Content, depth: number): Templates {
  const fits = ({ rarity, depth: [from, to] }: Template) => rarity !== undefined && depth >= from && depth <= to;
  const [monster, item, terrain] = [monsters.rows.filter(fits), items.rows.filter(fits), objects.rows.filter(fits)];
  return {
    monster: monster.filter(({ boss }) => !boss),
    item,
    terrain,
    boss: monster.filter(({ boss }) => boss),
    ware: item.filter(({ role }) => !role),
    trap: terrain.filter(({ entered }) => entered),
  };
}

export const uniqueKey = (kind: Kind, { id }: Template): string => `${BROAD[kind]} ${id}`;

/** `uniques` holds the unique templates that have been given out, and gains each that is. */
export function probabilityOf(theme: Theme, templates: Templates, uniques: Set<string>): Probability {
  const leanings = new Map(Object.entries(LEANINGS[theme]));
  const weightOf = ({ weight, tags }: Template) => tags.reduce((sum, tag) => sum * (leanings.get(tag) ?? 1), weight);
  const isGiven = (kind: Kind, row: Template) => row.rarity === 'unique' && uniques.has(uniqueKey(kind, row));
  return {
    pick(kind, rarity, random) {
      for (let rank = RARITIES.indexOf(rarity); rank >= 0; rank--) {
        const fits = (row: Template) => row.rarity === RARITIES[rank] && !isGiven(kind, row);
        const row = weighted(random, templates[kind].filter(fits), weightOf);
        if (row?.rarity === 'unique') uniques.add(uniqueKey(kind, row));
        if (row) return row.id;
      }
      return undefined;
    },
  };
}

export function weighted<T>(random: Random, choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
  let left = random.next() * choices.reduce((sum, choice) => sum + weightOf(choice), 0);
  for (const choice of choices) {
    left -= weightOf(choice);
    if (left < 0) return choice;
  }
  return undefined;
}
