import type { Rows } from '../../schema.ts';
import { blow, harm, inflict, MELEE, MISSILE, push } from '../shorthand.ts';

const WEAPON = { slot: 'weapon' } as const;
const SHOT = { ...MISSILE, cue: 'arrow' } as const;

// biome-ignore format: a table
export const WEAPONS: Rows<'items'> = [
  // Blades and clubs
  { id: 'dagger', name: 'dagger', text: 'Quick: four blows in the time of three.', ...WEAPON, attack: 2, price: 15,
    strike: { ...MELEE, cost: 3, impacts: [blow()] } },
  { id: 'mace', name: 'mace', text: 'Blessed: a part of each blow is holy.', ...WEAPON, attack: 2, price: 20,
    strike: { ...MELEE, impacts: [blow(), blow(20, 'holy')] } },
  { id: 'sword', name: 'sword', text: 'Good for parrying, too.', rarity: 'uncommon', depth: [1, 8], ...WEAPON, attack: 5,
    defence: 1 },
  { id: 'spear', name: 'spear', text: 'Reaches two cells, and runs through both.', rarity: 'uncommon', depth: [1, 8], ...WEAPON,
    attack: 4, strike: { ...MELEE, range: 2, pierces: true, impacts: [blow()] } },
  { id: 'whip', name: 'whip', text: 'Reaches three cells, and leaves wounds that bleed.', rarity: 'rare', depth: [1, 9], ...WEAPON,
    attack: 3, strike: { ...MELEE, range: 3, impacts: [blow(), inflict('bleeding', 2)] } },
  { id: 'axe', name: 'axe', text: 'A little slow, but cleaves the foes beside the one you strike.', rarity: 'rare',
    depth: [3, 12], ...WEAPON, attack: 8, strike: { ...MELEE, radius: 1, cost: 5, impacts: [blow()] } },
  { id: 'maul', name: 'great maul', text: 'Slow and crushing. It may stun, and it shatters the frozen.', rarity: 'superRare',
    ...WEAPON, attack: 8,
    strike: { ...MELEE, cost: 6, impacts: [{ ...blow(150), when: 'frozen' }, blow(), inflict('stunned', 1, 0.3)] } },
  { id: 'flail', name: 'flail', text: 'Knocks back, into walls and off bridges.', rarity: 'uncommon', depth: [7, 99], ...WEAPON,
    attack: 8, price: 90, strike: { ...MELEE, impacts: [blow(), { ...push(1), chance: 0.4 }] } },
  { id: 'rapier', name: 'rapier', look: 'sword-white', text: 'Quick, and it finds the joints in armour.', rarity: 'rare',
    depth: [7, 99], ...WEAPON, attack: 5, price: 120, strike: { ...MELEE, cost: 3, impacts: [blow(), inflict('corroded', 3)] } },
  { id: 'katana', name: 'katana', text: 'One cut in five bites twice.', ...WEAPON, attack: 9, price: 160,
    strike: { ...MELEE, impacts: [blow(), { ...blow(), chance: 0.2 }] } },
  { id: 'trident', name: 'ferryman’s pole', look: 'spear-teal', text: 'Reaches two cells, and soaks whoever it strikes.',
    ...WEAPON, attack: 10, price: 200, strike: { ...MELEE, range: 2, impacts: [blow(), inflict('wet', 6)] } },
  { id: 'flame-tongue', name: 'flame tongue', look: 'sword-orange', text: 'Sets foes alight, and the grass that they stand in.',
    rarity: 'superRare', depth: [5, 99], ...WEAPON, attack: 7,
    strike: { ...MELEE, impacts: [blow(), harm(1, 'fire'), inflict('burning', 2, 0.5)] } },
  { id: 'scythe', name: 'scythe', text: 'It may end any lesser foe at a stroke.', rarity: 'legend', depth: [7, 99], ...WEAPON,
    attack: 10, strike: { ...MELEE, impacts: [blow(), { do: 'perish', chance: 0.1 }] } },
  { id: 'winterfang', name: 'Winterfang', look: 'sword-blue', text: 'Its cold goes through armour, and may freeze.',
    rarity: 'unique', ...WEAPON, attack: 7, strike: { ...MELEE, impacts: [blow(100, 'frost'), inflict('frozen', 2, 0.2)] } },
  { id: 'dawnbringer', name: 'Dawnbringer', look: 'mace-yellow', text: 'Each blow is holy, and jumps to a second foe.',
    rarity: 'unique', ...WEAPON, attack: 7, strike: { ...MELEE, chains: 1, cue: 'holy', impacts: [blow(100, 'holy')] } },

  // Bows and staves
  { id: 'bow', name: 'bow', text: 'Shoots as far as you can see.', rarity: 'uncommon', depth: [1, 5], weight: 0.5, ...WEAPON,
    attack: 2, fire: { ...SHOT, impacts: [blow()] } },
  { id: 'longbow', name: 'longbow', look: 'bow-green', text: 'Its arrows go through a whole line of foes.', rarity: 'rare',
    depth: [4, 99], ...WEAPON, attack: 4, fire: { ...SHOT, pierces: true, careful: true, impacts: [blow()] } },
  { id: 'crossbow', name: 'crossbow', text: 'Slow to wind, and knocks back.', rarity: 'rare', depth: [7, 99], ...WEAPON,
    attack: 6, price: 110, fire: { ...SHOT, cost: 6, impacts: [blow(130), push(1)] } },
  { id: 'stormstring', name: 'Stormstring', look: 'bow-yellow', text: 'Shoots lightning, which jumps to a second foe.',
    rarity: 'unique', ...WEAPON, attack: 5, fire: { ...MISSILE, chains: 1, cue: 'lightning', impacts: [blow(90, 'lightning')] } },
  { id: 'staff', name: 'ash staff', text: 'Throws a chill three cells, which goes through armour.', ...WEAPON, attack: 2,
    price: 20, strike: { ...MELEE, range: 3, cue: 'frost', impacts: [blow(80, 'frost')] } },
  { id: 'viper-staff', name: 'viper staff', look: 'staff-green', text: 'Spits venom four cells.', rarity: 'rare', depth: [4, 99],
    ...WEAPON, attack: 4, strike: { ...MELEE, range: 4, cue: 'venom', impacts: [blow(70), inflict('poisoned', 5)] } },
  { id: 'archmage-staff', name: 'archmage’s staff', look: 'staff-violet', rarity: 'ultraRare', depth: [5, 99],
    text: 'Strikes from four cells, and a kill may make every skill ready.', ...WEAPON, attack: 6, effects: ['inspired'],
    strike: { ...MELEE, range: 4, cue: 'magic', impacts: [blow(85)] } },
];
