/** Lines of the log. They travel as a template and its values, so that each page can put them in its own language. */
import { count, list, oneOf, struct, usually, type ValueOf } from '../../core/codec.ts';
import { phrase } from './codecs.ts';

const sentence = phrase(1023);
const MAX_VALUES = 7;

/** Who a line speaks of. Only a `hero` and a `thing` have a name. */
const party = usually(undefined, struct({ is: oneOf(['you', 'hero', 'thing', 'unseen']), name: phrase(127) }));
export type Mention = NonNullable<ValueOf<typeof party>>;

export const toldLine = struct({
  tone: oneOf(['plain', 'good', 'bad', 'speech', 'story']),
  /**
   * `{A}` or `{a}` is the subject, `{b}` the object and any other `{name}` a value. `[x|y]` reads x if the subject is
   * "you", and otherwise y.
   */
  template: sentence,
  subject: party,
  object: party,
  /** The entity that says a line of `speech`, and otherwise 0. */
  speaker: count(),
  values: list(struct({ name: phrase(31), value: sentence }), 0, MAX_VALUES),
});
export type ToldLine = ValueOf<typeof toldLine>;

/** All that a language decides about a line. */
export interface Wording {
  template(english: string): string;
  mention(who: Mention): string;
  value(english: string): string;
}

const ENGLISH: Wording = {
  template: (english) => english,
  mention: ({ is, name }) => (is === 'hero' ? name : is === 'thing' ? `the ${name}` : is === 'you' ? is : 'something'),
  value: (english) => english,
};
const UNSEEN: Mention = { is: 'unseen', name: '' };
const FIELDS = /\{(\w+)\}|\[([^[|\]]*)\|([^[|\]]*)\]/g;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Names and values are put in last and once, so nothing in them is ever read as a field. */
export function textOf({ template, subject = UNSEEN, object = UNSEEN, values }: ToldLine, wording = ENGLISH): string {
  const fill = (whole: string, field: string | undefined, second: string, third: string): string => {
    if (field === undefined) return (subject.is === 'you' ? second : third).replace(FIELDS, fill);
    if (field === 'a' || field === 'b') return wording.mention(field === 'a' ? subject : object);
    if (field === 'A') return subject.is === 'hero' ? subject.name : capitalised(wording.mention(subject));
    const given = values.find(({ name }) => name === field);
    return given ? wording.value(given.value) : whole;
  };
  return wording.template(template).replace(FIELDS, fill).trimEnd();
}
