import type { Pack, Rows } from '../schema.ts';
import { AROUND, blow, harm, inflict, LOBBED, lay, MELEE, MISSILE, mend } from './shorthand.ts';

const book = (id: string, spell: string, title: string, dye: string, casts: number, rarity: Rarity): Item => ({
  id,
  name: `book of ${title}`,
  look: `book-${dye}`,
  text: `${SPELLS.find((row) => row.id === spell)?.text} Reading takes three turns, and gives ${casts} casts.`,
  rarity,
  verb: 'read',
  use: { cost: 12, impacts: [{ do: 'learn', spell, casts }] },
});
type Item = Rows<'items'>[number];
type Rarity = Item['rarity'];

// biome-ignore format: a table
const SPELLS: Rows<'skills'> = [
  { id: 'fireball', name: 'Fireball', look: 'flame', text: 'Bursts on the first foe in its way, and lights grass.',
    ...MISSILE, radius: 1, cue: 'flame', impacts: [harm(11, 'fire'), inflict('burning', 3)] },
  { id: 'frost-nova', name: 'Frost nova', text: 'Freezes the foes and the water around you.', ...AROUND, radius: 2,
    cue: 'frost', impacts: [harm(5, 'frost'), inflict('frozen', 5)] },
  { id: 'blink', name: 'Blink', look: 'teleport', text: 'Step to any place that you can see.', shape: 'cell', range: 6,
    cue: 'teleport', cost: 2, impacts: [{ do: 'leap' }] },
  { id: 'mending', name: 'Mending', look: 'heal', text: 'Heals you or a friend.', shape: 'entity', range: 5,
    mood: 'rescue', cue: 'heal', cooldown: 5, impacts: [mend(30)] },
  { id: 'brambles', name: 'Brambles', look: 'herb', text: 'Tall, dry grass springs up and holds whoever is in it.',
    ...LOBBED, radius: 1, careful: true, cue: 'venom',
    impacts: [harm(4), inflict('webbed', 5), { do: 'cover', terrain: 'thicket' }] },
  { id: 'soul-siphon', name: 'Soul siphon', look: 'bleeding', text: 'Takes a foe’s life, and gives it to you.',
    ...MELEE, range: 4, cue: 'magic', impacts: [harm(7, 'frost'), { do: 'drain', percent: 100 }] },
  { id: 'thunderstorm', name: 'Thunderstorm', look: 'lightning-blue',
    text: 'Lightning jumps among six foes, and stuns the wet.', ...MELEE, range: 6, chains: 5, cue: 'lightning',
    impacts: [blow(140, 'lightning'), { ...inflict('stunned', 2), when: 'wet' }] },
  { id: 'meteor', name: 'Meteor', look: 'blast', text: 'Two turns later, fire falls on a wide patch.', ...LOBBED,
    range: 6, radius: 2, careful: true, cue: 'flame', impacts: [inflict('slowed', 3), lay('meteor')] },
];

/** Spells, which have a count of casts, and the books that give them. */
export const MAGIC = {
  skills: SPELLS,
  items: [
    book('fireball-book', 'fireball', 'fireball', 'red', 3, 'uncommon'),
    book('brambles-book', 'brambles', 'brambles', 'brown', 3, 'uncommon'),
    book('frost-book', 'frost-nova', 'frost nova', 'blue', 3, 'rare'),
    book('blink-book', 'blink', 'blink', 'violet', 4, 'rare'),
    book('mending-book', 'mending', 'mending', 'green', 4, 'superRare'),
    book('siphon-book', 'soul-siphon', 'soul siphon', 'black', 3, 'superRare'),
    book('storm-book', 'thunderstorm', 'thunderstorm', 'yellow', 4, 'ultraRare'),
    book('meteor-book', 'meteor', 'meteor', 'orange', 3, 'ultraRare'),
  ],
} satisfies Pack;
