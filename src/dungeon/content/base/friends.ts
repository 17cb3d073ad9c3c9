import type { Pack, Rows } from '../schema.ts';
import { inflict, MELEE } from './shorthand.ts';

const PEACEFUL = { attack: 0, defence: 0, side: 'neutral', ai: 'none', attackTrait: 'none' } as const;
const HIRELING: Partial<Rows<'monsters'>[number]> = { side: 'party', tags: ['hireling'] };
const lasts = (turns: number) => [{ effect: 'fleeting', turns }];

/** Those who are met on any floor, hired in the tavern or called up. */
// biome-ignore format: a table
export const FRIENDS = {
  monsters: [
    { id: 'hermit', name: 'hermit', text: 'He has been down here a long time, and likes company.', rarity: 'superRare',
      weight: 0.5, hp: 20, ...PEACEFUL, carries: [{ item: 'ale' }, { item: 'bandage', chance: 0.5 }],
      says: [
        'Save this for the dragon. One splash and she forgets how to bite.',
        'Resting heals nothing down here. Only new ground does.',
        'Lightning loves water, and fire loves grass. Mind where you stand.',
        'A sleeper takes a blow twice as hard.',
        'When the floor flashes red, be somewhere else.',
        'A troll mends faster than you can cut. Not when it burns, though.',
      ] },
    { id: 'pedlar', name: 'pedlar', look: 'shopkeeper-violet', text: 'She buys and sells, and asks no questions.',
      hp: 40, ...PEACEFUL, trades: true,
      says: ['Everything is for sale. Most of it had owners who no longer need it.'] },
    { id: 'sellsword', name: 'sellsword', look: 'mercenary', text: 'Holds a doorway, and shoves foes off ledges.',
      ...HIRELING, hp: 26, attack: 4, defence: 3, ai: 'relentless', skills: ['shove'],
      says: ['I go first, and you pay first.'] },
    { id: 'poacher', name: 'poacher', look: 'ranger-brown', text: 'Shoots from behind you.', ...HIRELING,
      hp: 18, attack: 4, defence: 0, keeps: 4, skills: ['shoot'], says: ['Rabbit or dragon, it is the same arrow.'] },
    { id: 'herbalist', name: 'herbalist', look: 'priest-green', text: 'Puts foes to sleep, and tends her own wounds.',
      ...HIRELING, hp: 20, attack: 2, defence: 1, ai: 'strong', keeps: 2, skills: ['poppy-dust', 'mending'],
      says: ['There are mosses down there that nobody has named.'] },
    { id: 'spirit-wolf', name: 'spirit wolf', text: 'It follows whoever called it, even down the stairs.',
      hp: 24, attack: 4, defence: 3, side: 'party', ai: 'mindless', says: ['Woof.'] },
    { id: 'hawk', name: 'hawk', text: 'Quick, hard to hit, and soon gone.', hp: 8, attack: 1, defence: 0, speed: 150,
      side: 'party', ai: 'mindless', movement: 'fly', effects: ['nimble'], starts: lasts(12) },
    { id: 'decoy', name: 'straw knight', text: 'Monsters cannot tell the difference, and it pricks them.',
      hp: 22, attack: 0, defence: 4, side: 'party', ai: 'none', movement: 'still', effects: ['thorns'], weak: ['fire'],
      starts: lasts(15) },
    { id: 'sheep', name: 'sheep', text: 'It used to be something worse.', hp: 8, attack: 1, defence: 0, xp: 1,
      ai: 'coward' },
  ],
  skills: [
    { id: 'poppy-dust', name: 'Poppy dust', text: 'Puts to sleep.', ...MELEE, range: 3, cue: 'venom', cooldown: 12,
      impacts: [inflict('asleep', 4)] },
  ],
} satisfies Pack;
