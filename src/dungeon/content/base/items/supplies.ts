import type { Rows } from '../../schema.ts';
import { AROUND, blow, call, FIRE, FLOOD, gain, harm, inflict, LOBBED, lay, MELEE, MISSILE, mend, POISON, push, RALLY } from '../shorthand.ts';

const AT_A_FOE = { ...MELEE, range: 6, cue: 'magic' } as const;

// biome-ignore format: a table
export const SUPPLIES: Rows<'items'> = [
  { id: 'gold', name: 'gold', text: 'Shops, shrines and anvils take it.', rarity: 'common', weight: 4, tags: ['gold'],
    role: 'gold', count: [12, 36] },
  { id: 'crown', name: 'Ember Crown', text: 'What you came for. Take it.', role: 'goal' },

  // Food and drink
  { id: 'herb', name: 'herb', text: 'Heals a little, and cures poison and worse.', rarity: 'common', weight: 2,
    verb: 'eat', use: { mood: 'rescue', cue: 'heal', impacts: [{ do: 'cure' }, mend(25)] } },
  { id: 'bandage', name: 'bandage', text: 'Heals you, or a friend beside you, over ten turns.', rarity: 'common',
    use: { shape: 'entity', mood: 'rescue', cue: 'heal', impacts: [inflict('healing', 10)] } },
  { id: 'meat', name: 'haunch', text: 'Heals well, but takes four turns to eat.', rarity: 'common', weight: 0.4,
    verb: 'eat', use: { cost: 16, cue: 'heal', impacts: [mend(45)] } },
  { id: 'honeycomb', name: 'honeycomb', look: 'meat-yellow', text: 'Heals you and every friend near you.', rarity: 'rare',
    weight: 0.6, verb: 'eat', use: { mood: 'rescue', friendly: true, radius: 3, cue: 'heal', impacts: [mend(40)] } },
  { id: 'mushroom', name: 'speckled mushroom', text: 'Hardy for good, and ill for a while.', rarity: 'uncommon', weight: 0.5,
    verb: 'eat', use: { cue: 'venom', impacts: [{ do: 'grow', hp: 3 }, inflict('poisoned', 6)] } },
  { id: 'ale', name: 'ale', text: 'Drink it to hit harder, or throw it to start a brawl.', rarity: 'common', weight: 0.6,
    verb: 'drink', use: { impacts: [inflict('drunk', 15)] },
    throw: { shape: 'cell', range: 5, radius: 1, careful: true, cue: 'flask', impacts: [inflict('drunk', 15)] } },

  // Things to throw
  { id: 'dart', name: 'dart', text: 'Flies at the first foe in a line.', rarity: 'common', count: [3, 5], price: 4,
    fire: { ...MISSILE, cue: 'arrow', impacts: [{ do: 'damage', amount: 2, might: 70 }] } },
  { id: 'sleep-dart', name: 'poppy dart', look: 'dart-violet', text: 'Puts the first foe in a line to sleep.', rarity: 'uncommon',
    weight: 0.5, count: [2, 3], price: 15, fire: { ...MISSILE, cue: 'arrow', impacts: [inflict('asleep', 4)] } },
  { id: 'harpoon', name: 'harpoon', look: 'spear-grey', text: 'Drags a foe to you, and leaves it bleeding.', rarity: 'uncommon',
    weight: 0.5, depth: [5, 99], count: [2, 3], price: 15,
    fire: { ...MISSILE, cue: 'arrow', impacts: [blow(), inflict('bleeding', 6), push(-5)] } },
  { id: 'bomb', name: 'bomb', text: 'Hurls back all near where it lands. Stand clear.', rarity: 'common', weight: 0.8,
    throw: { ...LOBBED, radius: 1, cue: 'blast', impacts: [harm(16), push(1)] } },
  { id: 'smoke-bomb', name: 'smoke bomb', look: 'bomb-white', text: 'Blinds the foes around you, while you slip away.',
    rarity: 'uncommon', weight: 0.5,
    use: { ...AROUND, mood: 'escape', radius: 3, cue: 'blast', cost: 2, impacts: [inflict('blind', 8), gain('unseen', 6)] } },
  { id: 'oil-jar', name: 'jar of oil', look: 'potion-black', text: 'Slows all in a wide patch, and waits for a flame.',
    rarity: 'common', weight: 0.4, throw: { ...LOBBED, radius: 2, careful: true, cue: 'flask', impacts: [inflict('oiled', 10), lay('oil')] } },
  { id: 'net', name: 'net', text: 'Holds a patch of foes fast.', rarity: 'common', weight: 0.4,
    throw: { ...LOBBED, radius: 1, careful: true, cue: 'web', impacts: [inflict('webbed', 6)] } },
  { id: 'caltrops', name: 'caltrops', text: 'Strews spikes round a cell. Monsters go round them if they can.', rarity: 'common',
    weight: 0.3, throw: { ...LOBBED, radius: 1, careful: true, cue: 'stone', impacts: [lay('caltrop')] } },
  { id: 'straw-knight', name: 'straw knight', look: 'decoy', text: 'Stands where you throw it, and takes the blows.',
    rarity: 'rare', weight: 0.6, throw: { ...LOBBED, cue: 'stone', impacts: [call('decoy')] } },

  // Wands and wonders
  { id: 'lightning-wand', name: 'wand of lightning', look: 'wand-yellow', text: 'Strikes all in a line, and all in the water.',
    rarity: 'rare', count: [3, 5], price: 20,
    fire: { ...MISSILE, pierces: true, cue: 'lightning', impacts: [harm(12, 'lightning')] } },
  { id: 'sleep-wand', name: 'wand of sleep', look: 'wand-violet', text: 'A sleeper takes your next blow twice as hard.',
    rarity: 'rare', weight: 0.6, count: [2, 4], price: 22, use: { ...AT_A_FOE, impacts: [inflict('asleep', 12)] } },
  { id: 'gale-wand', name: 'wand of gales', look: 'wand-white', text: 'Blows a line of foes into the wall, or over the edge.',
    rarity: 'rare', weight: 0.7, count: [3, 4], price: 18,
    fire: { ...MISSILE, pierces: true, careful: true, cue: 'magic', impacts: [harm(3), push(5)] } },
  { id: 'switching-wand', name: 'wand of switching', look: 'wand-teal', text: 'You change places with a foe, who is left dazed.',
    rarity: 'rare', weight: 0.4, count: [2, 4], price: 15, use: { ...AT_A_FOE, impacts: [{ do: 'swap' }, inflict('stunned', 2)] } },
  { id: 'banishing-wand', name: 'wand of banishing', look: 'wand-blue', text: 'Sends a foe far away. It is still on the floor.',
    rarity: 'superRare', weight: 0.6, count: [2, 3], price: 30, use: { ...AT_A_FOE, impacts: [{ do: 'teleport' }] } },
  { id: 'charming-wand', name: 'wand of charming', look: 'wand-pink', text: 'A foe fights for you for a while.',
    rarity: 'superRare', count: [2, 3], price: 40, use: { ...AT_A_FOE, impacts: [inflict('charmed', 14)] } },
  { id: 'sheep-wand', name: 'wand of sheep', look: 'wand-green', text: 'Any lesser foe becomes a sheep.', rarity: 'ultraRare',
    count: [2, 3], price: 70, use: { ...AT_A_FOE, impacts: [{ do: 'transform', monster: 'sheep' }] } },
  { id: 'war-horn', name: 'war horn', look: 'horn', text: 'Enrages and shields you and every friend near you.',
    rarity: 'superRare', count: [2, 2], price: 50,
    use: { ...RALLY, radius: 5, cue: 'alert', cost: 2, impacts: [inflict('enraged', 6), inflict('shielded', 3)] } },
  { id: 'hourglass', name: 'hourglass', text: 'For four turns every foe in sight stands still, bosses too.', rarity: 'legend',
    use: { ...AROUND, radius: 6, cue: 'magic', cost: 1, impacts: [inflict('stunned', 4)] } },
];
