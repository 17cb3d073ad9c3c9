import type { Rows } from '../schema.ts';
import { harm, lay } from './shorthand.ts';

const DOZES = [{ effect: 'dozing', chance: 0.5 }];
const POISON = ['poison', 'poisoned'];
const FIRE = ['fire', 'burning'];

// biome-ignore format: a table
export const MONSTERS: Rows<'monsters'> = [
  // The cellars
  { id: 'rat', name: 'rat', text: 'It is seldom alone.', rarity: 'common', depth: [1, 1],
    hp: 6, attack: 3, defence: 0, xp: 2, group: [1, 2], starts: DOZES },
  { id: 'kobold', name: 'kobold', text: 'It takes what it finds. Look at what it holds.', rarity: 'common',
    depth: [1, 2], hp: 12, attack: 4, defence: 1, xp: 4, attackTrait: 'weapon', gathers: true, starts: DOZES,
    carries: [{ item: 'maul', chance: 0.12 }, { item: 'herb', chance: 0.3 }] },
  { id: 'bat', name: 'bat', text: 'Quick, and never flies straight.', rarity: 'uncommon', depth: [1, 2],
    hp: 7, attack: 2, defence: 0, xp: 3, speed: 150, movement: 'flit', starts: DOZES },
  { id: 'slime', name: 'slime', text: 'Kill it quickly, before there are more.', rarity: 'uncommon', depth: [1, 3],
    hp: 16, attack: 4, defence: 0, xp: 5, speed: 70, ai: 'mindless', skills: ['divide'], immune: POISON },
  { id: 'slimelet', name: 'slimelet', hp: 4, attack: 2, defence: 0, ai: 'mindless', immune: POISON },
  { id: 'fungus', name: 'puffcap', text: 'Rooted to the spot. Best dealt with from afar.', rarity: 'rare',
    depth: [1, 3], hp: 12, attack: 3, defence: 0, xp: 4, movement: 'still', ai: 'mindless', skills: ['spore-cloud'],
    immune: [...POISON, 'blind'], carries: [{ item: 'herb' }] },

  // The garden
  { id: 'snake', name: 'adder', text: 'The bite is small. The venom is not.', rarity: 'common', depth: [2, 3],
    hp: 12, attack: 3, defence: 1, xp: 6, strike: 'venomous-bite', immune: POISON, starts: DOZES },
  { id: 'goblin-archer', name: 'goblin archer', text: 'It keeps its distance. Wait behind a corner.', rarity: 'common',
    depth: [2, 3], hp: 12, attack: 5, defence: 1, xp: 6, keeps: 4, skills: ['shoot'], starts: DOZES,
    carries: [{ item: 'dart', chance: 0.3 }] },
  { id: 'wolf', name: 'wolf', text: 'Meet the pack in a doorway.', rarity: 'uncommon', depth: [2, 3],
    hp: 13, attack: 5, defence: 0, xp: 5, speed: 130, group: [2, 3], starts: DOZES },
  { id: 'spider', name: 'cave spider', text: 'It pins its prey before it closes in.', rarity: 'uncommon', depth: [2, 4],
    hp: 20, attack: 7, defence: 2, xp: 9, skills: ['spit-web'], immune: ['webbed'] },
  { id: 'monkey', name: 'pickpocket monkey', text: 'Catch it to get your things back.', rarity: 'rare', depth: [2, 4],
    hp: 14, attack: 3, defence: 0, xp: 8, ai: 'strong', gathers: true, skills: ['snatch'],
    carries: [{ item: 'gold' }] },

  // The cistern
  { id: 'skeleton', name: 'skeleton', text: 'It knows neither fear nor poison.', rarity: 'common', depth: [3, 5],
    hp: 20, attack: 8, defence: 4, xp: 9, ai: 'mindless', attackTrait: 'weapon', immune: [...POISON, 'afraid', 'drunk'],
    starts: DOZES, carries: [{ item: 'spear', chance: 0.15 }, { item: 'shield', chance: 0.1 }] },
  { id: 'toad', name: 'giant toad', text: 'Its tongue reaches four cells.', rarity: 'common', depth: [3, 3],
    hp: 24, attack: 7, defence: 1, xp: 10, skills: ['tongue'], starts: DOZES },
  { id: 'eel', name: 'spark eel', text: 'Keep out of its water.', rarity: 'uncommon', depth: [3, 3], weight: 2,
    hp: 16, attack: 7, defence: 0, xp: 9, movement: 'swim', ai: 'mindless', skills: ['shock'], immune: ['lightning'] },
  { id: 'shaman', name: 'goblin shaman', text: 'It heals the others. Kill it first.', rarity: 'rare', depth: [3, 5],
    hp: 20, attack: 7, defence: 1, xp: 13, ai: 'strong', keeps: 3, skills: ['mending', 'hex', 'ember'] },
  { id: 'bloat', name: 'bloat', text: 'A bag of gas. Pop it while it is among its friends.', rarity: 'uncommon',
    depth: [3, 5], hp: 4, attack: 0, defence: 0, xp: 5, speed: 70, movement: 'fly', ai: 'mindless', attackTrait: 'none',
    skills: ['burst'], death: { radius: 1, cue: 'blast', impacts: [harm(10, 'fire')] } },
  { id: 'vampire', name: 'vampire', text: 'It feeds as it fights, and slips away when it loses.', rarity: 'superRare',
    depth: [3, 5], hp: 34, attack: 10, defence: 3, xp: 24, ai: 'strong', movement: 'fly', effects: ['life-steal'],
    skills: ['vanish'], carries: [{ item: 'ring-of-blood', chance: 0.3 }] },

  // The forge and the lair
  { id: 'imp', name: 'fire imp', text: 'It is hot to the touch.', rarity: 'common', depth: [4, 5],
    hp: 24, attack: 10, defence: 2, xp: 13, movement: 'fly', keeps: 3, skills: ['ember'], effects: ['smouldering'],
    immune: FIRE, starts: DOZES },
  { id: 'ogre', name: 'ogre', text: 'Slow, huge, and often the worse for drink.', rarity: 'common', depth: [4, 5],
    hp: 52, attack: 18, defence: 2, xp: 20, speed: 70, strike: 'clout',
    starts: [...DOZES, { effect: 'drunk', chance: 0.35 }], carries: [{ item: 'ale', chance: 0.5 }] },
  { id: 'wraith', name: 'wraith', text: 'Walls and armour mean nothing to it.', rarity: 'uncommon', depth: [4, 5],
    hp: 24, attack: 6, defence: 3, xp: 16, movement: 'phase', ai: 'mindless', strike: 'chill',
    immune: [...POISON, 'frost', 'frozen', 'webbed', 'drunk'] },
  { id: 'golem', name: 'golem', text: 'Blades barely mark it. Fire and lightning do.', rarity: 'uncommon',
    depth: [4, 5], hp: 36, attack: 13, defence: 16, xp: 22, speed: 70, ai: 'mindless', skills: ['rockfall'],
    immune: [...POISON, 'afraid', 'drunk', 'asleep'] },
  { id: 'samurai', name: 'samurai', text: 'The only one who carries a katana.', rarity: 'rare', depth: [4, 5],
    weight: 2, hp: 42, attack: 6, defence: 5, xp: 30, ai: 'strong', attackTrait: 'weapon', skills: ['charge'],
    carries: [{ item: 'katana' }, { item: 'healing-potion', chance: 0.5 }] },
  { id: 'necromancer', name: 'necromancer', text: 'The dead keep coming while it lives.', rarity: 'ultraRare',
    depth: [4, 5], hp: 34, attack: 9, defence: 2, xp: 36, ai: 'strong', keeps: 4, skills: ['raise-dead', 'hex'],
    death: { radius: 1, cue: 'venom', impacts: [lay('gas')] }, carries: [{ item: 'scroll-of-the-wolf' }] },
  { id: 'whelp', name: 'dragon whelp', text: 'Small, but it has its mother’s breath.', rarity: 'uncommon',
    depth: [5, 5], hp: 28, attack: 11, defence: 3, xp: 16, movement: 'fly', skills: ['fire-breath'], immune: FIRE },
  { id: 'dragon', name: 'ember dragon', text: 'It sleeps on the crown. It is said that it cannot hold its ale.',
    rarity: 'unique', depth: [5, 5], hp: 380, attack: 19, defence: 7, xp: 100, attackTrait: 'double', movement: 'fly',
    ai: 'strong', skills: ['fire-breath', 'firestorm', 'brood-call'], immune: [...FIRE, 'afraid', 'asleep', 'frozen'],
    under: { drunk: { skills: ['belch'], attackTrait: 'basic' } }, starts: [{ effect: 'dozing' }],
    carries: [{ item: 'crown' }] },

  // Friends
  { id: 'hermit', name: 'hermit', text: 'He has been down here a long time, and likes company.', rarity: 'superRare',
    depth: [1, 4], hp: 20, attack: 0, defence: 0, side: 'neutral', ai: 'none', attackTrait: 'none',
    carries: [{ item: 'ale' }, { item: 'bandage', chance: 0.5 }],
    says: [
      'Save this for the dragon. One splash and she forgets how to bite.',
      'Resting heals nothing down here. Only new ground does.',
      'Lightning loves water, and fire loves grass. Mind where you stand.',
      'A sleeper takes a blow twice as hard.',
    ] },
  { id: 'pedlar', name: 'pedlar', look: 'hermit-violet', text: 'She buys and sells, and asks no questions.',
    hp: 40, attack: 0, defence: 0, side: 'neutral', ai: 'none', attackTrait: 'none', trades: true,
    says: ['Everything is for sale. Most of it had owners who no longer need it.'] },
  { id: 'spirit-wolf', name: 'spirit wolf', text: 'It follows whoever called it, even down the stairs.',
    hp: 30, attack: 7, defence: 3, side: 'party', ai: 'mindless', says: ['Woof.'] },
];
