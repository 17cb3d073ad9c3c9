import type { Fight, FightEvent, FighterState, Round } from '../../names/fight.ts';
import { displayName, sentence } from '../../names/text/language.ts';
import type { Texts } from '../../names/text/messages.ts';
import { buildFrame, FIGHTER_STATES } from '../../names/view/frame.ts';

// A fight for programs. Fighters are named by their index.

const STOP_REASONS = { victory: 'winner', roundLimit: 'max_rounds', standstill: 'no_progress' } as const;

function statesJson(states: readonly FighterState[], texts: Texts): object[] {
  return states.map(({ fighter, ...state }) => ({ ...fighter, display: displayName(fighter, texts), ...state }));
}

function eventJson(event: FightEvent | null, texts: Texts): object | null {
  if (event === null) return null;
  const { key, caster, target, subject, value, score } = event;
  const fighters = { caster: caster?.index ?? null, target: target?.index ?? null, subject: subject?.index ?? null };
  return { key, text: sentence(event, texts), ...fighters, value, score };
}

const updatesJson = ({ events }: Round, texts: Texts) => events.map((event) => eventJson(event, texts));

function resultJson(fight: Fight, texts: Texts): object {
  const { end, winner, rounds } = fight.finish();
  return {
    status: winner === null ? 'truncated' : 'finished',
    finished: winner !== null,
    stop_reason: STOP_REASONS[end],
    winner,
    winner_ids: fight.winners.map(({ index }) => index),
    rounds_advanced: rounds,
    final_states: statesJson(fight.snapshot(), texts),
  };
}

export function fightAsJson(fight: Fight, texts: Texts): object {
  const initial = statesJson(fight.snapshot(), texts);
  const rounds = Array.from(fight, (round) => updatesJson(round, texts));
  return { initial_states: initial, rounds, result: resultJson(fight, texts) };
}

/** The lines of `fight --jsonl`. A frame's states stand for the side panels of its clips. */
export function* streamFight(fight: Fight, texts: Texts): Generator<object> {
  let before = fight.snapshot();
  yield { type: 'initial', initial_states: statesJson(before, texts) };
  for (const round of fight) {
    const after = fight.snapshot();
    const view = buildFrame({ events: round.events, before, after, winners: fight.winners }, FIGHTER_STATES, texts);
    const rows = view.rows.map((row) => ({ ...row, clips: row.clips.map(({ panel: _, ...clip }) => clip) }));
    const index = round.number - 1;
    const frame = { frame_index: index, round_index: index, updates: updatesJson(round, texts), rows };
    yield { type: 'frame', frame: { ...frame, states: statesJson(after, texts) } };
    before = after;
  }
  yield { type: 'result', result: resultJson(fight, texts) };
}
