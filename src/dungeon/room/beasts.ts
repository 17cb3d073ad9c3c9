import { type Content, lookOf } from '../content/content.ts';
import type { MonsterRow } from '../content/schema.ts';
import { ATTACKS, MOVEMENTS, WITS } from '../rules/traits.ts';
import type { Beast } from '../wire/routes.ts';

/** Every hostile kind, from the shallowest down. `slain` has an entry for each that the reader has met. */
export function bestiaryFor(content: Content, slain: ReadonlyMap<string, number>): Beast[] {
  const beasts = content.monsters.rows
    .filter(({ side }) => side === 'monsters')
    .map((row) => {
      const count = slain.get(row.id);
      const known = count === undefined ? undefined : { ...factsOf(content, row), slain: count };
      return { look: lookOf(row), depth: row.depth[0], known };
    });
  return beasts.sort((a, b) => a.depth - b.depth);
}

function factsOf({ skills, effects }: Content, row: MonsterRow) {
  const { id, name, text, rarity = 'common', hp, attack, defence } = row;
  const traits = [ATTACKS[row.attackTrait], MOVEMENTS[row.movement], WITS[row.ai]].flatMap((each) => each?.words || []);
  const gifts = [
    ...[row.strike ?? [], row.skills].flat().map((skill) => skills.get(skill)),
    ...row.effects.map((effect) => effects.get(effect)),
  ];
  return {
    id,
    name,
    text,
    rarity,
    hp,
    attack,
    defence,
    traits,
    skills: gifts.map(({ name, text }) => ({ name, text })),
  };
}
