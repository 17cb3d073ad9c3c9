import type { Rows } from '../../schema.ts';
import { AROUND, call, FLOOD, harm, inflict, push } from '../shorthand.ts';

const SCROLL = { guise: 'scroll', verb: 'read' } as const;
const ALL_AROUND = { ...AROUND, radius: 4 } as const;

// biome-ignore format: a table
export const SCROLLS: Rows<'items'> = [
  { id: 'teleport-scroll', name: 'scroll of teleport', look: 'scroll-violet',
    text: 'Takes you far away, for better or worse.', rarity: 'common', weight: 0.5, ...SCROLL,
    use: { mood: 'escape', impacts: [{ do: 'teleport' }] } },
  { id: 'lore-scroll', name: 'scroll of lore', look: 'scroll-white',
    text: 'Names every potion and scroll that you carry.', rarity: 'common', weight: 0.4, depth: [1, 8], ...SCROLL,
    use: { cue: 'magic', impacts: [{ do: 'identify' }] } },
  { id: 'map-scroll', name: 'scroll of mapping', look: 'scroll-brown', text: 'Shows the whole floor and its traps.',
    rarity: 'uncommon', weight: 0.5, ...SCROLL, use: { cue: 'magic', impacts: [{ do: 'reveal' }] } },
  { id: 'terror-scroll', name: 'scroll of terror', look: 'scroll-red', text: 'The foes around you flee.',
    rarity: 'uncommon', weight: 0.6, ...SCROLL,
    use: { ...ALL_AROUND, mood: 'escape', cue: 'magic', impacts: [inflict('afraid', 10)] } },
  { id: 'lullaby-scroll', name: 'scroll of lullaby', look: 'scroll-blue', text: 'The foes around you fall asleep.',
    rarity: 'rare', weight: 0.7, ...SCROLL, use: { ...ALL_AROUND, cue: 'magic', impacts: [inflict('asleep', 10)] } },
  { id: 'warding-scroll', name: 'scroll of warding', look: 'scroll-yellow',
    text: 'Hardens the armour that you wear, for good.', rarity: 'uncommon', weight: 1.3, ...SCROLL, price: 60,
    use: { cue: 'magic', impacts: [{ do: 'enchant', slot: 'armour' }] } },
  { id: 'whetstone-scroll', name: 'scroll of keenness', look: 'scroll-orange',
    text: 'Sharpens the weapon in your hand, for good.', rarity: 'uncommon', ...SCROLL, price: 70,
    use: { cue: 'magic', impacts: [{ do: 'enchant', slot: 'weapon' }] } },
  { id: 'deluge-scroll', name: 'scroll of deluge', look: 'scroll-teal',
    text: 'Floods the room, and sweeps foes away from you.', rarity: 'uncommon', weight: 0.5, ...SCROLL,
    use: { ...AROUND, radius: 3, cue: 'water', impacts: [harm(5), push(3), FLOOD] } },
  { id: 'discord-scroll', name: 'scroll of discord', look: 'scroll-pink',
    text: 'The foes around you turn on each other.', rarity: 'superRare', ...SCROLL,
    use: { ...ALL_AROUND, cue: 'magic', impacts: [inflict('charmed', 10)] } },
  { id: 'hush-scroll', name: 'scroll of hush', look: 'scroll-grey', rarity: 'rare', weight: 0.7, depth: [3, 99],
    ...SCROLL, text: 'The foes around you lose their blessings, and for a while their skills.',
    use: { ...ALL_AROUND, cue: 'magic', impacts: [{ do: 'dispel' }, inflict('silenced', 10)] } },
  { id: 'clamour-scroll', name: 'scroll of clamour', look: 'scroll-black',
    text: 'Enrages you, and brings the whole floor running.', rarity: 'common', weight: 0.2, ...SCROLL, price: 5,
    use: { cue: 'alert', impacts: [inflict('enraged', 25), { do: 'alarm' }] } },
  { id: 'judgement-scroll', name: 'scroll of judgement', look: 'scroll-white', text: 'Sears every foe in sight.',
    rarity: 'ultraRare', ...SCROLL, use: { ...AROUND, radius: 6, cue: 'holy', impacts: [harm(18, 'holy')] } },
  { id: 'scroll-of-the-wolf', name: 'scroll of the wolf', look: 'scroll-green', text: 'Calls a companion.',
    rarity: 'superRare', ...SCROLL, use: { impacts: [call('spirit-wolf')] } },
];
