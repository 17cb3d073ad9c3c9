import { ATTRIBUTES } from './engine/attributes.ts';
import { buildSide } from './engine/build/player.ts';
import { castOf, ruleOf } from './engine/cast.ts';
import { Stage } from './engine/stage.ts';
import { type Entry, parseLineup } from './input/parse.ts';
import type { MessageKey } from './text/messages.ts';

type ByAttribute = Record<(typeof ATTRIBUTES)[number], number>;

/** What a name makes. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  readonly title: MessageKey | null;
  readonly nameFactor: number;
  /** Before the name factor. */
  readonly attributes: ByAttribute;
  /** As they are in battle. */
  readonly stats: ByAttribute;
  readonly mp: number;
  /** Those above level 0, in slot order. */
  readonly skills: readonly { readonly name: string; readonly level: number }[];
  /** The active skills, in the order they are tried. */
  readonly actions: readonly string[];
}

/**
 * The players of one side, one a line, with what they gain from each other.
 * @throws InputError
 */
export function profiles(side: string | readonly Entry[], { rq = 4 }: { readonly rq?: 4 | 6 } = {}): Profile[] {
  const cast = castOf([typeof side === 'string' ? parseLineup(side).flat() : side]);
  const sides = cast.sides.map((entries) => buildSide(entries, ruleOf(cast, rq)));
  const { fighters } = new Stage(sides, []).setUp(null);
  return fighters.toArray().map(({ blueprint, attrs, levels, actions, mp, ...fighter }) => {
    const { id, name, team, title, factor, kit } = blueprint;
    const byAttribute = (value: (key: keyof ByAttribute, at: number) => number) =>
      Object.fromEntries(ATTRIBUTES.map((key, at) => [key, value(key, at)])) as ByAttribute;
    return {
      id: String(id),
      name: String(name),
      team: String(team),
      title,
      nameFactor: factor,
      attributes: byAttribute((_, at) => attrs[at]),
      stats: byAttribute((key) => fighter[key]),
      mp,
      skills: kit.map(({ name }, slot) => ({ name, level: levels[slot] })).filter(({ level }) => level > 0),
      actions: actions.toArray().map((slot) => kit[slot].name),
    };
  });
}
