/** What the page calls the things that the engine knows by key. */

import { CHINESE } from '../../names/text/chinese.ts';
import { ENGLISH } from '../../names/text/english.ts';
import { JAPANESE } from '../../names/text/japanese.ts';
import type { Texts } from '../../names/text/messages.ts';
import { RUSSIAN } from '../../names/text/russian.ts';
import { language, phrase, t } from '../shell/language.ts';

export const battleTexts = (): Texts => ({ en: ENGLISH, ru: RUSSIAN, zh: CHINESE, ja: JAPANESE })[language()];

export const ATTRIBUTE_NAMES = {
  attack: phrase('Attack'),
  defence: phrase('Defence'),
  speed: phrase('Speed'),
  agility: phrase('Agility'),
  magic: phrase('Magic'),
  resistance: phrase('Resistance'),
  wisdom: phrase('Wisdom'),
  hp: phrase('HP'),
};

export const STATUS_NAMES = {
  berserk: phrase('Enraged'),
  charm: phrase('Beguiled'),
  curse: phrase('Hexed'),
  fire: phrase('Scorched'),
  ice: phrase('Frozen'),
  poison: phrase('Poisoned'),
  slow: phrase('Slowed'),
  accumulate: phrase('Focused'),
  charge: phrase('Wound up'),
  haste: phrase('Hastened'),
  iron: phrase('Behind an iron wall'),
  shield: phrase('Shielded'),
  upgrade: phrase('Making a last stand'),
  hide: phrase('In cover'),
  lazy: phrase('Idle'),
  infected: phrase('Infected'),
};

export const SCORE_MODE_NAMES = {
  pp: phrase('Ordinary opponents'),
  pd: phrase('Ordinary opponents, lines doubled'),
  qp: phrase('Strong opponents'),
  qd: phrase('Strong opponents, lines doubled'),
};

const SKILL_NAMES: Record<string, string | undefined> = {
  fire: phrase('Fireball'),
  ice: phrase('Frost'),
  thunder: phrase('Lightning'),
  quake: phrase('Earthquake'),
  absorb: phrase('Fangs'),
  poison: phrase('Venom'),
  rapid: phrase('Flurry'),
  critical: phrase('Weak spot'),
  half: phrase('Plague'),
  exchange: phrase('Scales of life'),
  berserk: phrase('Rage'),
  charm: phrase('Beguile'),
  haste: phrase('Tailwind'),
  slow: phrase('Mire'),
  curse: phrase('Hex'),
  heal: phrase('Mend'),
  revive: phrase('Revive'),
  disperse: phrase('Purge'),
  iron: phrase('Iron wall'),
  charge: phrase('Wind-up'),
  accumulate: phrase('Focus'),
  assassinate: phrase('Ambush'),
  summon: phrase('Blood pact'),
  clone: phrase('Split'),
  shadow: phrase('Mirage'),
  defend: phrase('Parry'),
  protect: phrase('Protect'),
  reflect: phrase('Reflect'),
  reraise: phrase('Lucky charm'),
  shield: phrase('Shield'),
  counter: phrase('Hit back'),
  merge: phrase('Devour'),
  zombie: phrase('Stir the dead'),
  upgrade: phrase('Last stand'),
  hide: phrase('Take cover'),
  fire1: phrase('First fireball'),
  fire2: phrase('Second fireball'),
  explode: phrase('Burst'),
  possess: phrase('Possess'),
  none: phrase('Empty slot'),
};

/** The skills of bosses and weapons have no names of their own on the page. */
export const skillName = (skill: string): string => t(SKILL_NAMES[skill] ?? phrase('Special skill'));
