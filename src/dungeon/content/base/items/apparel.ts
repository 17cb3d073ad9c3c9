import type { Rows } from '../../schema.ts';
import { POISON } from '../shorthand.ts';

const RING = { slot: 'leftRing' } as const;

// biome-ignore format: a table
export const APPAREL: Rows<'items'> = [
  // Armour
  { id: 'leather', name: 'leather jerkin', text: 'Better than a shirt.', slot: 'armour', defence: 1, price: 10 },
  { id: 'robe', name: 'woollen robe', text: 'Keeps out the cold, and not much else.', slot: 'armour', defence: 1,
    price: 10, resists: ['frost'] },
  { id: 'mail', name: 'chain mail', text: 'Sound armour, but lightning likes it.', rarity: 'uncommon', depth: [1, 9],
    slot: 'armour', defence: 3, weak: ['lightning'] },
  { id: 'plate', name: 'plate armour', text: 'So heavy that it blunts your blows. Nothing draws blood through it.',
    rarity: 'rare', depth: [4, 99], slot: 'armour', defence: 7, attack: -1, immune: ['bleeding'], price: 100 },
  { id: 'scale-coat', name: 'crocodile coat', look: 'mail-green', text: 'Water runs off it, and so does acid.',
    rarity: 'uncommon', depth: [9, 99], weight: 0.6, slot: 'armour', defence: 5, immune: ['wet', 'corroded'],
    price: 80 },
  { id: 'cloak', name: 'duellist’s cloak', text: 'One attack in six finds only cloth.', rarity: 'superRare',
    slot: 'armour', defence: 3, effects: ['nimble'] },
  { id: 'rime-mail', name: 'rime mail', look: 'mail-blue', text: 'May freeze whoever strikes you from beside.',
    rarity: 'ultraRare', slot: 'armour', defence: 6, effects: ['rimed'] },
  { id: 'dragonscale', name: 'dragonscale', look: 'plate-red', text: 'Halves fire, and you cannot be set alight.',
    rarity: 'legend', slot: 'armour', defence: 8, resists: ['fire'], immune: ['burning'] },
  { id: 'nightshroud', name: 'Nightshroud', look: 'cloak-black', text: 'You vanish with each kill.', rarity: 'unique',
    slot: 'armour', defence: 6, effects: ['stalking'] },

  // Shields
  { id: 'shield', name: 'shield', text: 'Oak and iron.', rarity: 'uncommon', depth: [1, 9], slot: 'shield',
    defence: 2 },
  { id: 'tower-shield', name: 'tower shield', look: 'shield-grey',
    text: 'A wall with a handle. It halves frost, and gets in the way of your arm.', rarity: 'rare', depth: [6, 99],
    slot: 'shield', defence: 6, attack: -2, resists: ['frost'] },
  { id: 'spiked-shield', name: 'spiked shield', text: 'Hurts whoever strikes you from beside.', rarity: 'superRare',
    slot: 'shield', defence: 2, effects: ['thorns'] },
  { id: 'mirror-shield', name: 'mirror shield', look: 'shield-white', text: 'Half of what is shot at you goes back.',
    rarity: 'ultraRare', slot: 'shield', defence: 3, effects: ['polished'] },

  // Heads and hands
  { id: 'helm', name: 'helm', text: 'You cannot be stunned.', rarity: 'uncommon', weight: 0.7, slot: 'helm', defence: 1,
    immune: ['stunned'] },
  { id: 'hood', name: 'owl hood', text: 'You cannot be blinded or put to sleep.', rarity: 'rare', weight: 0.6,
    slot: 'helm', defence: 1, immune: ['blind', 'asleep'] },
  { id: 'horned-helm', name: 'horned helm', look: 'helm-red', text: 'Gives you the skill Gore.', rarity: 'superRare',
    slot: 'helm', defence: 2, skills: ['gore'] },
  { id: 'gauntlets', name: 'gauntlets', text: 'Nothing holds you fast.', rarity: 'rare', slot: 'gauntlet',
    attack: 1, defence: 1, immune: ['webbed'] },
  { id: 'bear-claws', name: 'bear claws', look: 'gauntlets-brown', text: 'Each kill enrages you.', rarity: 'ultraRare',
    slot: 'gauntlet', attack: 2, effects: ['rampant'] },
  { id: 'storm-gloves', name: 'storm gloves', look: 'gauntlets-yellow', text: 'Your attacks may let out lightning.',
    rarity: 'superRare', slot: 'gauntlet', effects: ['charged'], immune: ['lightning'] },

  // Rings and amulets
  { id: 'ring-of-the-adder', name: 'ring of the adder', look: 'ring-green', text: 'Poison cannot touch you.',
    rarity: 'rare', weight: 0.6, ...RING, immune: POISON },
  { id: 'ring-of-daring', name: 'ring of daring', look: 'ring-orange',
    text: 'You hit much harder, and take a fifth more harm.', rarity: 'rare', weight: 0.6, ...RING, attack: 4,
    effects: ['reckless'] },
  { id: 'ring-of-embers', name: 'ring of embers', look: 'ring-yellow',
    text: 'Halves fire, and may set your attackers alight.', rarity: 'superRare', ...RING, resists: ['fire'],
    effects: ['smouldering'] },
  { id: 'ring-of-the-crow', name: 'ring of the crow', look: 'ring-black', text: 'Each kill heals you.',
    rarity: 'superRare', ...RING, effects: ['feasting'] },
  { id: 'ring-of-blood', name: 'ring of blood', look: 'ring-red', text: 'Your attacks heal you.', rarity: 'ultraRare',
    ...RING, effects: ['life-steal'] },
  { id: 'ring-of-swiftness', name: 'ring of swiftness', look: 'ring-blue', text: 'Four actions in the time of three.',
    rarity: 'legend', ...RING, speed: 133 },
  { id: 'amulet-of-will', name: 'amulet of will', look: 'amulet-white', rarity: 'rare', weight: 0.6, slot: 'amulet',
    text: 'You cannot be slowed, weakened, silenced or doomed.', immune: ['slowed', 'weakened', 'silenced', 'doomed'] },
  { id: 'wasp-amulet', name: 'wasp in amber', look: 'amulet-yellow', text: 'Your attacks poison.', rarity: 'superRare',
    slot: 'amulet', effects: ['envenomed'] },
  { id: 'phoenix-amulet', name: 'phoenix amulet', look: 'amulet-red', text: 'It dies in your place, once.',
    rarity: 'ultraRare', slot: 'amulet', effects: ['phoenix'] },
  { id: 'gorgon-eye', name: 'gorgon’s eye', look: 'amulet-green',
    text: 'Gives you the skill Dread stare, and hardens your skin.', rarity: 'legend', slot: 'amulet', defence: 4,
    skills: ['dread-stare'] },
];
