import type { Fight, FightEvent, FighterInfo, Outcome, Round } from './fight.ts';
import { describe } from './text/language.ts';
import { emojiOf, type MessageKey, type Texts } from './text/messages.ts';

// A fight in a stable form, for comparing engines.

export type TraceEvent = readonly [
  template: string,
  caster: string | null,
  target: string | null,
  value: number | string | null,
  score: number | null,
  emoji?: string,
];

export interface Trace {
  readonly teams: string[][];
  readonly start: { rc4: Round['rc4']; order: [id: string, move: number][]; hp: Record<string, number> };
  /** `hp` lists everyone who is new or whose HP changed. */
  readonly rounds: { ev: (TraceEvent | null)[]; rc4: Round['rc4']; hp: [id: string, hp: number][] }[];
  readonly winner: number | null;
  readonly finalHp: number[][];
  /** Present only if nobody won. */
  readonly stopped?: Outcome['end'];
}

/** The game gives these no score at all, rather than 0. */
const UNSCORED: readonly MessageKey[] = ['sklConanThinkingFinish2', 'saitamaHungry'];

const idOf = ({ id }: FighterInfo): string => id;

function traceEvent({ key, caster, target, value, subject, score }: FightEvent, texts: Texts): TraceEvent {
  const emoji = emojiOf(key, value);
  const points = UNSCORED.includes(key) ? null : score;
  const event = [texts[key], caster?.id ?? null, target?.id ?? null, subject?.id ?? value, points] as const;
  return emoji === null ? event : [...event, emoji];
}

/** The sentences of a round with ids for names. A fight's digest is the SHA-256 of all of them, joined by line feeds. */
export function transcribe({ events }: Round, texts: Texts): string[] {
  return events.filter((event) => event !== null).map((event) => describe(event, texts[event.key], idOf));
}

/** Plays a fresh fight to its end. `onRound` sees each round as it is played. */
export function traceFight(fight: Fight, texts: Texts, onRound?: (round: Round) => void): Trace {
  const players = fight.snapshot();
  const known = players.map(({ hp }) => hp);
  const start: Trace['start'] = {
    rc4: fight.rc4,
    order: fight.turnOrder.map(({ fighter, move }) => [fighter.id, move]),
    hp: Object.fromEntries(players.map(({ fighter, hp }) => [fighter.id, hp])),
  };
  const rounds: Trace['rounds'] = [];
  for (const round of fight) {
    onRound?.(round);
    const changed = fight.sides
      .flatMap((_, side) => fight.members(side))
      .filter(({ fighter, hp }) => hp !== known[fighter.index]);
    for (const { fighter, hp } of changed) known[fighter.index] = hp;
    rounds.push({
      ev: round.events.map((event) => event && traceEvent(event, texts)),
      rc4: round.rc4,
      hp: changed.map(({ fighter, hp }) => [fighter.id, hp]),
    });
  }
  const { winner, end } = fight.finish();
  const teams = fight.sides.map((side) => side.map(idOf));
  const finalHp = fight.sides.map((side) => side.map(({ index }) => known[index]));
  return { teams, start, rounds, winner, finalHp, ...(winner === null && { stopped: end }) };
}
