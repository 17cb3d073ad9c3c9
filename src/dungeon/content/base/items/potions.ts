import type { Rows } from '../../schema.ts';
import { harm, inflict, LOBBED, lay, mend } from '../shorthand.ts';

const POTION = { guise: 'potion', verb: 'drink' } as const;
const SPLASH = { ...LOBBED, radius: 1 } as const;

/** The harmful ones are for throwing, as whoever drinks one unknown finds out. */
// biome-ignore format: a table
export const POTIONS: Rows<'items'> = [
  { id: 'healing-potion', name: 'healing potion', look: 'potion-red', text: 'Drink it, or throw it at friends in need.',
    rarity: 'uncommon', weight: 2, ...POTION, price: 45, use: { mood: 'rescue', cue: 'heal', impacts: [mend(60)] },
    throw: { ...SPLASH, mood: 'rescue', cue: 'heal', impacts: [mend(45)] } },
  { id: 'haste-potion', name: 'haste potion', look: 'potion-blue', text: 'Act twice as often for a while.',
    rarity: 'uncommon', ...POTION, use: { cue: 'magic', impacts: [inflict('hasted', 6)] } },
  { id: 'stoneskin-potion', name: 'stoneskin potion', look: 'potion-grey', text: 'Take half the harm for a while.',
    rarity: 'uncommon', ...POTION, use: { cue: 'magic', impacts: [inflict('shielded', 10)] } },
  { id: 'salamander-potion', name: 'salamander potion', look: 'potion-yellow', rarity: 'uncommon', depth: [7, 99],
    weight: 0.6, text: 'For a while fire cannot hurt you, and you leave it wherever you walk.', ...POTION,
    use: { cue: 'flame', impacts: [inflict('fireproof', 25), inflict('blazing', 8)] } },
  { id: 'fury-potion', name: 'fury potion', look: 'potion-pink',
    text: 'For a while you are enraged, and your attacks heal you.', rarity: 'rare', ...POTION,
    use: { cue: 'magic', impacts: [inflict('enraged', 10), inflict('life-steal', 10)] } },
  { id: 'vanishing-potion', name: 'vanishing potion', look: 'potion-white', rarity: 'rare', ...POTION,
    text: 'Monsters lose you, until you strike a heavy blow.',
    use: { cue: 'magic', impacts: [inflict('unseen', 20)] } },
  { id: 'clarity-potion', name: 'clarity potion', look: 'potion-teal',
    text: 'Cures you, and makes every skill ready, in an instant.', rarity: 'uncommon', weight: 0.5, ...POTION,
    use: { cue: 'magic', cost: 1, impacts: [{ do: 'cure' }, { do: 'refresh' }] } },
  { id: 'elixir', name: 'elixir of might', look: 'potion-orange', text: 'Makes you stronger for good.', rarity: 'rare',
    weight: 1, ...POTION, price: 110, use: { cue: 'level-up', impacts: [{ do: 'grow', hp: 5, attack: 1 }] } },
  { id: 'second-wind', name: 'phoenix tears', look: 'potion-violet',
    text: 'If you fall in the next forty turns, you rise again.', rarity: 'legend', ...POTION,
    use: { cue: 'holy', impacts: [inflict('phoenix', 40)] } },
  { id: 'fire-flask', name: 'fire flask', look: 'potion-orange', text: 'Throw it. It leaves a pool of flame.',
    rarity: 'common', weight: 0.7, throw: { ...SPLASH, cue: 'flame', impacts: [harm(4, 'fire'), lay('fire')] } },
  { id: 'poison-flask', name: 'poison flask', look: 'potion-green',
    text: 'Throw it. It leaves gas, which fire sets off.', rarity: 'common', weight: 0.5, ...POTION,
    throw: { ...SPLASH, cue: 'venom', impacts: [inflict('poisoned', 10), lay('gas')] } },
  { id: 'frost-flask', name: 'frost flask', look: 'potion-blue', text: 'Throw it. It freezes foes, water and lava.',
    rarity: 'uncommon', weight: 0.7, ...POTION,
    throw: { ...SPLASH, cue: 'frost', impacts: [harm(3, 'frost'), inflict('frozen', 4)] } },
  { id: 'acid-flask', name: 'acid flask', look: 'potion-yellow', text: 'Throw it. It eats through armour.',
    rarity: 'uncommon', depth: [5, 99], weight: 0.6, ...POTION,
    throw: { ...SPLASH, cue: 'venom', impacts: [inflict('corroded', 20), harm(7)] } },
];
