import type { FightEvent, FighterInfo } from '../fight.ts';
import { InputError } from '../input/errors.ts';
import { CHINESE } from './chinese.ts';
import { type MessageKey, PURCHASES, type Texts } from './messages.ts';

/** Reads a language file in the game's own format, a map from key to template. Our Chinese fills any gaps. */
export function textsFromGameFile(file: unknown): Texts {
  const given = new Map(typeof file === 'object' && file !== null ? Object.entries(file) : []);
  const text = (key: string): string | undefined => {
    const template: unknown = given.get(key);
    if (template === undefined || typeof template === 'string') return template;
    throw new InputError('badInput', `the text for ${key} is not a string`);
  };
  const keys = Object.keys(CHINESE) as MessageKey[];
  if (!keys.some((key) => given.has(key)))
    throw new InputError('badInput', 'not a language file: it has no battle text');

  const texts = { ...CHINESE };
  // The game makes these from other texts.
  texts.damageNone = text('damage')?.replace('[1]', '[0]') ?? texts.damageNone;
  const attributes = text('detail')?.split('[]');
  const gain = text('weaponS11_2');
  if (attributes !== undefined && gain !== undefined) {
    for (const [index, key] of PURCHASES.entries()) texts[key] = `[${attributes[index]?.trim() ?? ''}]${gain}`;
  }
  for (const key of keys) texts[key] = text(key) ?? texts[key];
  return texts;
}

/** The name on screen: a boss's or a minion's title, or else the name up to its first space. */
export function displayName({ title, name }: Pick<FighterInfo, 'title' | 'name'>, texts: Texts): string {
  return title === null ? name.split(' ', 1)[0] : texts[title];
}

/** The fighter that `[0]`, `[1]` or `[2]` stands for, if it is one. */
export function fighterAt(event: FightEvent, placeholder: string): FighterInfo | null {
  return placeholder === '0' ? event.caster : placeholder === '1' ? event.target : event.subject;
}

/** Fills in an event's template, in one pass, so that brackets in a name stay as they are. */
export function describe(event: FightEvent, template: string, nameOf: (fighter: FighterInfo) => string): string {
  return template.replace(/\[([012])\]/g, (_, placeholder: string) => {
    const fighter = fighterAt(event, placeholder);
    return fighter === null ? String(event.value ?? '') : nameOf(fighter);
  });
}

/** A template without the brackets around its highlighted words. */
export const withoutHighlights = (template: string): string => template.replace(/\[(?![012]\])([^\]]*)\]/g, '$1');

/** An event as plain text, with the names that the screen shows. */
export function sentence(event: FightEvent, texts: Texts): string {
  return describe(event, withoutHighlights(texts[event.key]), (fighter) => displayName(fighter, texts));
}
