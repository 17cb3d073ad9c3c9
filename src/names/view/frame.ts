import type { Fight, FightEvent, FighterInfo, FighterState } from '../fight.ts';
import { displayName, fighterAt } from '../text/language.ts';
import { emojiOf, type Texts, toneOf } from '../text/messages.ts';
import type { Clip, Frame, Part, Row, SnapshotAdapter } from './model.ts';
import { Panel, type Shown } from './panel.ts';

/** In milliseconds, from the rule that wins to the one that yields. */
const DELAY = { victory: 3000, opensFrame: 900, opensVolleyRow: 150, withBar: 600, plain: 500 };
const HIGHLIGHT = '0077BB';
const STATUS_EXIT_HIGHLIGHT = 'bb7700';

export interface FrameSource<Snapshot> {
  /** A round's events; null is a line break. */
  readonly events: readonly (FightEvent | null)[];
  /** Everyone as they were after the round before, and after this one. */
  readonly before: readonly Snapshot[];
  readonly after: readonly Snapshot[];
  /** Given for the round that wins the fight. */
  readonly winners?: readonly FighterInfo[];
}

/** Cuts a template into parts. `fill` gives those of `[0]`, `[1]` and `[2]`. */
function partsOf(template: string, color: string, fill: (placeholder: string) => Part[]): Part[] {
  return template.split(/\[([^\]]*)\]/).flatMap((text, place): Part[] => {
    const bracketed = place % 2 === 1;
    if (bracketed && /^[012]$/.test(text)) return fill(text);
    return text === '' ? [] : [{ kind: 'text', text, color: bracketed ? color : null }];
  });
}

function playerParts(fighter: FighterInfo, shown: Shown, event: FightEvent, texts: Texts): Part[] {
  const { player, hpBefore, hpAfter, maxHp } = shown;
  const name: Part = {
    kind: 'player',
    text: displayName(fighter, texts),
    number: fighter.number,
    player,
    hpBefore,
    hpAfter,
  };
  if (event.key === 'die' || event.key === 'minionDie') {
    return fighter === event.target && hpAfter === 0 ? [name, { kind: 'deathEffect', player }] : [name];
  }
  return shown.hasBar ? [name, { kind: 'healthBar', player, hpBefore, hpAfter, maxHp }] : [name];
}

function clipOf<Snapshot>(event: FightEvent, panel: Panel<Snapshot>, texts: Texts): Omit<Clip<Snapshot>, 'delay'> {
  const { key, caster, target, subject, value } = event;
  const shown = panel.apply(event);
  const tone = toneOf(key);
  const color = tone === 'statusExit' ? STATUS_EXIT_HIGHLIGHT : HIGHLIGHT;
  const parts = partsOf(texts[key], color, (placeholder) => {
    const fighter = fighterAt(event, placeholder);
    const look = fighter && shown.get(fighter);
    if (fighter && look) return playerParts(fighter, look, event, texts);
    return value === null ? [] : [{ kind: 'number', value }];
  });
  const emoji = emojiOf(key, value);
  if (emoji !== null) parts.push({ kind: 'emoji', name: emoji });
  const indices = (fighters: (FighterInfo | null)[]) => fighters.flatMap((fighter) => fighter?.index ?? []);
  const casters = indices([caster]);
  return { parts, color, tone, casters, targets: indices([target, subject]), panel: panel.current, victory: false };
}

function victoryRow<Snapshot>(
  winners: readonly FighterInfo[],
  panel: readonly Snapshot[],
  texts: Texts,
): Row<Snapshot> {
  const text = winners.map((winner) => displayName(winner, texts)).join(texts.nameSeparator);
  const clip: Clip<Snapshot> = {
    delay: DELAY.victory,
    parts: partsOf(texts.winners, HIGHLIGHT, () => [{ kind: 'text', text, color: null }]),
    color: HIGHLIGHT,
    tone: 'normal',
    casters: winners.map(({ index }) => index),
    targets: [],
    panel,
    victory: true,
  };
  return { indented: false, clips: [clip] };
}

/** Lays one round out for any renderer. */
export function buildFrame<Snapshot>(
  { events, before, after, winners = [] }: FrameSource<Snapshot>,
  adapter: SnapshotAdapter<Snapshot>,
  texts: Texts,
): Frame<Snapshot> {
  const panel = new Panel(before, after, adapter);
  const rows: Row<Snapshot>[] = [];
  let clips: Clip<Snapshot>[] = [];
  let inVolley = false;
  for (const event of events) {
    if (event === null) {
      clips = [];
      continue;
    }
    const clip = clipOf(event, panel, texts);
    let delay = clip.parts.some(({ kind }) => kind === 'healthBar') ? DELAY.withBar : DELAY.plain;
    inVolley ||= event.key === 'sklThunder' || event.key === 'sklQuake';
    if (clips.length === 0) {
      if (rows.length === 0) delay = DELAY.opensFrame;
      else if (inVolley) delay = DELAY.opensVolleyRow;
      rows.push({ indented: rows.length > 0, clips });
    }
    clips.push({ delay, ...clip });
  }
  if (winners.length > 0) rows.push(victoryRow(winners, after, texts));
  return { rows, duration: rows.flatMap((row) => row.clips).reduce((sum, { delay }) => sum + delay, 0) };
}

export const FIGHTER_STATES: SnapshotAdapter<FighterState> = {
  index: ({ fighter }) => fighter.index,
  hp: ({ hp }) => hp,
  maxHp: ({ maxHp }) => maxHp,
  withHp: (state, hp) => ({ ...state, hp }),
};

/** Plays the rest of a fight, a frame for each round. */
export function* replay(fight: Fight, texts: Texts): Generator<Frame<FighterState>> {
  let before = fight.snapshot();
  for (const { events } of fight) {
    const after = fight.snapshot();
    yield buildFrame({ events, before, after, winners: fight.winners }, FIGHTER_STATES, texts);
    before = after;
  }
}
