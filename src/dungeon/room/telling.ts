/** Notices, as far as one player could see them happen. */
import { distance, type Spot } from '../grid/cells.ts';
import { Hero, type Thing } from '../rules/entities.ts';
import type { Notice } from '../rules/world.ts';
import type { Mention } from '../wire/lines.ts';
import type { Report } from '../wire/messages.ts';
import type { Cue } from '../wire/views.ts';
import type { Viewer } from './viewer.ts';
import type { Window } from './window.ts';

const YOU: Mention = { is: 'you', name: '' };
const UNSEEN: Mention = { is: 'unseen', name: '' };

export function reportOf(notice: Notice, { hero, watching }: Viewer, window: Window | undefined): Report | undefined {
  const here = window && window.floor === notice.floor ? window : undefined;
  if (notice.kind === 'cue') {
    const cue = here && seenPartOf(notice.cue, here);
    return cue && { kind: 'cue', cue };
  }
  const { tone, subject, object } = notice;
  const sees = (thing: Thing) => here !== undefined && (here.shows(thing) || here.isLit(thing));
  const isNews = !subject || subject === hero || object === hero || (subject instanceof Hero && tone === 'story');
  if (!isNews && !sees(subject)) return undefined;
  const mentionOf = (thing: Thing): Mention => {
    if (thing instanceof Hero) return thing === hero && !watching ? YOU : { is: 'hero', name: thing.name };
    return sees(thing) ? { is: 'thing', name: thing.row.name } : UNSEEN;
  };
  const line = {
    tone,
    template: notice.text,
    subject: subject && mentionOf(subject),
    object: object && mentionOf(object),
    speaker: tone === 'speech' && subject && sees(subject) ? subject.id : 0,
    values: notice.values,
  };
  return { kind: 'log', line };
}

/** An end that lies in the dark is drawn in to the last cell that is lit. */
function seenPartOf(cue: Cue, window: Window): Cue | undefined {
  const from = { x: cue.fromX, y: cue.fromY };
  const to = { x: cue.toX, y: cue.toY };
  const [seesFrom, seesTo] = [window.isLit(from), window.isLit(to)];
  if (seesFrom && seesTo) return cue;
  if (seesTo) {
    const { x, y } = lastLit(to, from, window);
    return { ...cue, shape: cue.shape === 'swing' ? 'spot' : cue.shape, fromX: x, fromY: y };
  }
  if (!seesFrom || cue.shape !== 'bolt') return undefined;
  const { x, y } = lastLit(from, to, window);
  return { ...cue, toX: x, toY: y };
}

function lastLit(from: Spot, to: Spot, window: Window): Spot {
  const steps = distance(from, to);
  let last = from;
  for (let step = 1; step < steps; step++) {
    const next = {
      x: Math.round(from.x + ((to.x - from.x) * step) / steps),
      y: Math.round(from.y + ((to.y - from.y) * step) / steps),
    };
    if (!window.isLit(next)) break;
    last = next;
  }
  return last;
}
