import type { RunRecord } from '../../dungeon/wire/routes.ts';
import { language, phrase, t } from '../shell/language.ts';

const FATES: Record<RunRecord['outcome'], string> = {
  won: phrase('Won the crown'),
  lost: phrase('Fell on floor {depth}'),
  escaped: phrase('Went home from floor {depth}'),
  abandoned: phrase('Gave up on floor {depth}'),
};

export const fateWords = ({ outcome, depth }: Pick<RunRecord, 'outcome' | 'depth'>) => t(FATES[outcome], { depth });
export const listWords = (names: readonly string[]) => new Intl.ListFormat(language()).format(names);

/** The rules call a killer "the ogre", "being poisoned" or by a fixed phrase. */
export function baneWords(bane: string): string {
  const [, form, name] = /^(the|being) (.+)$/.exec(bane) ?? [];
  if (!form) return t(bane);
  return form === 'the' ? t('the {name}', { name: t(name) }) : t('being {name}', { name: t(name) });
}
