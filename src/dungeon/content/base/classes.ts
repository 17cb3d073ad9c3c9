import type { Rows } from '../schema.ts';

const HERO = { side: 'party', attackTrait: 'weapon' } as const;

// biome-ignore format: a table
export const CLASSES: Rows<'classes'> = [
  { id: 'knight', name: 'knight', look: 'hero', text: 'Stands in front, and moves foes where they least want to be.',
    ...HERO, hp: 32, attack: 3, defence: 0, growth: { hp: 5, attack: 0.7, defence: 0.3 },
    skills: ['shove'], learns: [{ skill: 'charge', level: 3 }, { skill: 'whirlwind', level: 5 }],
    carries: [{ item: 'dagger' }, { item: 'leather' }, { item: 'herb' }, { item: 'dart' }] },
  { id: 'ranger', name: 'ranger', text: 'Shoots from afar, and keeps it that way.',
    ...HERO, hp: 28, attack: 3, defence: 0, growth: { hp: 4, attack: 0.7, defence: 0.2 },
    skills: ['shove'], carries: [{ item: 'bow' }, { item: 'leather' }, { item: 'herb' }] },
  { id: 'mage', name: 'mage', text: 'Frail, and has fire, frost and lightning to make up for it.',
    ...HERO, hp: 24, attack: 3, defence: 0, growth: { hp: 4, attack: 0.7, defence: 0.2 },
    skills: ['ember'], carries: [{ item: 'dagger' }, { item: 'fireball-book' }, { item: 'herb' }] },
  { id: 'priest', name: 'priest', text: 'Mends friends, and is the terror of the dead.',
    ...HERO, hp: 30, attack: 3, defence: 0, growth: { hp: 5, attack: 0.6, defence: 0.3 },
    skills: ['shove'], carries: [{ item: 'dagger' }, { item: 'leather' }, { item: 'bandage' }] },
];
