import type { Pack } from '../schema.ts';
import { AROUND, blow, call, FLOOD, gain, inflict, LOBBED, lay, MELEE, MISSILE, push, RALLY } from './shorthand.ts';

const HERO = { side: 'party', attackTrait: 'weapon' } as const;
const learns = (...skills: string[]) => skills.map((skill, at) => ({ skill, level: [3, 5, 8, 12][at] }));

/** No skill heals without a foe to strike, or waiting for it would be a way to rest. */
// biome-ignore format: a table
export const CLASSES = {
  classes: [
    { id: 'knight', name: 'knight', look: 'hero', text: 'Stands in front, and puts foes where they least want to be.',
      ...HERO, hp: 32, attack: 3, defence: 0, growth: { hp: 5, attack: 0.7, defence: 0.7 },
      skills: ['shove'], learns: learns('charge', 'whirlwind', 'bulwark', 'war-cry'),
      carries: [{ item: 'dagger' }, { item: 'leather' }, { item: 'herb' }, { item: 'dart' }] },
    { id: 'ranger', name: 'ranger', text: 'Shoots from afar, and has ways of staying there.',
      ...HERO, hp: 28, attack: 3, defence: 0, growth: { hp: 5, attack: 0.7, defence: 0.3 }, effects: ['nimble'],
      skills: ['vault'], learns: learns('pinning-shot', 'quarry', 'volley', 'falconry'),
      carries: [{ item: 'bow' }, { item: 'leather' }, { item: 'herb' }] },
    { id: 'mage', name: 'mage', text: 'Frail, with fire, frost and lightning to make up for it. Each level brings a fireball.',
      ...HERO, hp: 26, attack: 3, defence: 0, growth: { hp: 4, attack: 0.9, defence: 0.3 },
      skills: ['spark'], learns: learns('cloudburst', 'ice-lance', 'kindle', 'mirror-ward'),
      studies: [{ spell: 'fireball', casts: 1 }], carries: [{ item: 'staff' }, { item: 'robe' }, { item: 'herb' }] },
    { id: 'priest', name: 'priest', text: 'Keeps a party alive, and is the terror of the dead. Each level brings a mending.',
      ...HERO, hp: 30, attack: 4, defence: 0, growth: { hp: 5, attack: 0.7, defence: 0.4 },
      skills: ['smite'], learns: learns('sanctuary', 'radiance', 'convert', 'benediction'),
      studies: [{ spell: 'mending', casts: 1 }], carries: [{ item: 'mace' }, { item: 'robe' }, { item: 'bandage' }] },
  ],
  skills: [
    { id: 'shove', name: 'Shove', text: 'Knocks a foe back, into a wall, a trap or a chasm.', ...MELEE,
      cooldown: 10, impacts: [blow(70), push(2), inflict('stunned', 1)] },
    { id: 'charge', name: 'Charge', text: 'Rush at a foe and strike hard.', ...MELEE, range: 4,
      cooldown: 18, impacts: [blow(150), { do: 'leap' }] },
    { id: 'whirlwind', name: 'Whirlwind', text: 'Strikes every foe beside you.', ...AROUND, radius: 1, cue: 'strike',
      cooldown: 14, impacts: [blow(130)] },
    { id: 'bulwark', name: 'Bulwark', look: 'shielded', text: 'For a while you take half the harm, and return some.',
      ...RALLY, cue: 'magic', cost: 1, cooldown: 35, impacts: [inflict('shielded', 4), inflict('thorns', 4)] },
    { id: 'war-cry', name: 'War cry', look: 'enraged', text: 'Weakens the foes around you, and enrages you.', ...AROUND,
      radius: 3, cue: 'alert', cost: 2, cooldown: 35, impacts: [inflict('weakened', 6), gain('enraged', 6)] },

    { id: 'vault', name: 'Vault', look: 'hasted', text: 'Kick a foe, and spring three cells back.', ...MELEE,
      cooldown: 10, impacts: [blow(80), { do: 'recoil', cells: 3 }] },
    { id: 'pinning-shot', name: 'Pinning shot', look: 'arrow', text: 'Nails a foe to the spot.', ...MISSILE, cue: 'arrow',
      cooldown: 16, impacts: [blow(), inflict('webbed', 2)] },
    { id: 'quarry', name: 'Quarry', look: 'marked', text: 'A marked foe takes more harm from everyone. Takes no time to speak of.',
      ...MELEE, range: 6, cue: 'alert', cost: 1, cooldown: 25, impacts: [inflict('marked', 6)] },
    { id: 'volley', name: 'Volley', look: 'arrow-red', text: 'Barbed arrows rain on a patch. The wounded bleed as they walk.',
      ...LOBBED, range: 6, radius: 1, careful: true, cue: 'arrow', cooldown: 20, impacts: [blow(), inflict('bleeding', 4)] },
    { id: 'falconry', name: 'Falconry', look: 'hawk', text: 'A hawk harries your foes for a while.', mood: 'attack',
      range: 6, cooldown: 50, impacts: [call('hawk')] },

    { id: 'spark', name: 'Spark', look: 'lightning', text: 'Lightning that jumps to two more foes, and runs through water.',
      ...MISSILE, range: 5, chains: 2, cue: 'lightning', cooldown: 6, impacts: [blow(110, 'lightning')] },
    { id: 'cloudburst', name: 'Cloudburst', look: 'water', text: 'Floods a patch. The wet fear frost and lightning.',
      ...LOBBED, radius: 1, careful: true, cue: 'water', cost: 2, cooldown: 20,
      impacts: [blow(40, 'frost'), inflict('wet', 8), FLOOD] },
    { id: 'ice-lance', name: 'Ice lance', look: 'frost', text: 'Runs through a line of foes, and freezes those who are wet.',
      ...MISSILE, pierces: true, careful: true, cue: 'frost', cooldown: 12,
      impacts: [blow(110, 'frost'), { ...inflict('frozen', 3), when: 'wet' }] },
    { id: 'kindle', name: 'Kindle', look: 'burning', text: 'Sets a foe alight, and throws it back.', ...MELEE, range: 2,
      cue: 'flame', cooldown: 14, impacts: [blow(90, 'fire'), inflict('burning', 3), push(2)] },
    { id: 'mirror-ward', name: 'Mirror ward', look: 'mirrored', text: 'For a while, what is shot at you goes back.',
      ...RALLY, range: 5, cue: 'magic', cost: 1, cooldown: 35, impacts: [inflict('mirrored', 6)] },

    { id: 'smite', name: 'Smite', look: 'holy', text: 'Sears a foe two cells away, and heals you by a part of it.', ...MELEE,
      range: 2, cue: 'holy', cooldown: 9, impacts: [blow(110, 'holy'), { do: 'drain', percent: 30 }] },
    { id: 'sanctuary', name: 'Sanctuary', look: 'halo', text: 'Whoever stands on this cell takes half the harm, while it lasts.',
      ...RALLY, cue: 'holy', cost: 2, cooldown: 35, impacts: [inflict('shielded', 1), lay('halo')] },
    { id: 'radiance', name: 'Radiance', look: 'holy-white', text: 'Sears and blinds the foes around you, and strips their blessings.',
      ...AROUND, radius: 3, cue: 'holy', cooldown: 22, impacts: [{ do: 'dispel' }, blow(70, 'holy'), inflict('blind', 3)] },
    { id: 'convert', name: 'Convert', look: 'charmed', text: 'A foe fights for you for a while.', ...MELEE, range: 4,
      cue: 'holy', cooldown: 40, impacts: [inflict('charmed', 8)] },
    { id: 'benediction', name: 'Benediction', look: 'heal-yellow', text: 'Cures and hastens you and the friends around you.',
      ...RALLY, radius: 4, cue: 'holy', cost: 2, cooldown: 50, impacts: [{ do: 'cure' }, inflict('hasted', 3)] },
  ],
} satisfies Pack;
