import type { Fight, FightEvent, FighterState } from '../../names/fight.ts';
import { displayName, sentence } from '../../names/text/language.ts';
import { type Texts, type Tone, toneOf } from '../../names/text/messages.ts';
import { buildFrame, FIGHTER_STATES } from '../../names/view/frame.ts';
import type { Clip, Frame, Part } from '../../names/view/model.ts';

// A fight for programs, under the field names of tswn 0.6. A fighter's `id` is its index.

const STOP_REASONS = { victory: 'winner', roundLimit: 'max_rounds', standstill: 'no_progress' } as const;

const toneJson = (tone: Tone): string => (tone === 'statusExit' ? 'status_exit' : tone);

function statesJson(states: readonly FighterState[], texts: Texts): object[] {
  const owners = new Map(states.map(({ fighter }) => [fighter.index, fighter.owner]));
  const founder = (index: number): number => {
    const owner = owners.get(index) ?? null;
    return owner === null ? index : founder(owner);
  };
  return states.map(({ fighter, ...state }) => ({
    id: fighter.index,
    team_index: fighter.side,
    input_team_index: fighter.side,
    owner_id: fighter.owner,
    source_id: fighter.owner === null ? null : founder(fighter.owner),
    id_name: fighter.id.split('@', 1)[0],
    id_key_name: fighter.id,
    icon_key: fighter.id,
    display_name: displayName(fighter, texts),
    display_index: fighter.number,
    base_name: fighter.name,
    minion_kind: fighter.owner === null ? null : fighter.kind,
    icon_png_base64: null,
    hp: state.hp,
    max_hp: state.maxHp,
    magic_point: state.mp,
    move_point: state.move,
    attack: state.attack,
    defense: state.defence,
    speed: state.speed,
    agility: state.agility,
    magic: state.magic,
    resistance: state.resistance,
    wisdom: state.wisdom,
    all_sum: state.attributeScore,
    name_factor: fighter.nameFactor,
    at_boost: state.powerScale,
    attract: state.attraction,
    frozen: state.frozen,
    alive: state.hp > 0,
    active: state.hp > 0,
  }));
}

/** Null is a line break. */
function updateJson(event: FightEvent | null, texts: Texts): object {
  const key = event?.key;
  const value = event?.value ?? null;
  const hpSign = key === 'recover' ? 1 : key === 'damage' || key === 'damageNone' ? -1 : null;
  return {
    update_type: event === null ? 'next_line' : 'none',
    key: key ?? null,
    tone: toneJson(event === null ? 'normal' : toneOf(event.key)),
    message_template: event === null ? '\n' : texts[event.key],
    message_rendered: event === null ? '\n' : sentence(event, texts),
    caster_id: event?.caster?.index ?? null,
    target_id: event?.target?.index ?? null,
    target_ids: event?.subject ? [event.subject.index] : [],
    param: value,
    score: event?.score ?? 0,
    hp_delta: hpSign === null || value === null ? null : hpSign * value,
    is_win: false,
    is_next_line: event === null,
  };
}

/** tswn has no parts for a health bar or a death effect: they are flags of the player before them. */
function partsJson(parts: readonly Part[]): object[] {
  const plain = { player_id: null, show_hp: false, hp_before: 0, hp_after: 0, death_effect: false, emoji: null };
  return parts.flatMap((part, place): object | [] => {
    if (part.kind === 'text') return { kind: part.color === null ? 'text' : 'highlight', text: part.text, ...plain };
    if (part.kind === 'number') return { kind: 'data', text: String(part.value), ...plain };
    if (part.kind === 'emoji') return { kind: 'text', text: '', ...plain, emoji: part.name };
    if (part.kind !== 'player') return [];
    const follower = parts[place + 1]?.kind;
    return {
      kind: 'player',
      text: part.text,
      ...plain,
      player_id: part.player,
      show_hp: follower === 'healthBar',
      hp_before: part.hpBefore,
      hp_after: part.hpAfter,
      death_effect: follower === 'deathEffect',
    };
  });
}

function rowsJson({ rows }: Frame<FighterState>, before: readonly FighterState[], texts: Texts): object[] {
  let panel = statesJson(before, texts);
  const clipJson = (clip: Clip<FighterState>): object => {
    const previous = panel;
    panel = statesJson(clip.panel, texts);
    return {
      delay: clip.delay,
      color: clip.color,
      tone: toneJson(clip.tone),
      parts: partsJson(clip.parts),
      caster_ids: clip.casters,
      target_ids: clip.targets,
      sidebar_states: panel,
      sidebar_previous_states: previous,
      winner: clip.victory,
    };
  };
  return rows.map(({ indented, clips }) => ({ indent: indented, clips: clips.map(clipJson) }));
}

const winnerIds = (fight: Fight): number[] => fight.winners.map(({ index }) => index);

function resultJson(fight: Fight, texts: Texts): object {
  const { end, winner, rounds } = fight.finish();
  return {
    status: winner === null ? 'truncated' : 'finished',
    stop_reason: STOP_REASONS[end],
    finished: winner !== null,
    truncated: winner === null,
    rounds_advanced: rounds,
    frames_emitted: rounds,
    winner_ids: winnerIds(fight),
    winner_team_indices: winner === null ? [] : [winner],
    final_states: statesJson(fight.snapshot(), texts),
  };
}

export function fightAsJson(fight: Fight, texts: Texts): object {
  const initial = statesJson(fight.snapshot(), texts);
  const rounds = Array.from(fight, ({ events }) => events.map((event) => updateJson(event, texts)));
  return { initial_states: initial, rounds, result: resultJson(fight, texts) };
}

/** The lines of `fight --jsonl`. */
export function* streamFight(fight: Fight, texts: Texts): Generator<object> {
  let before = fight.snapshot();
  yield { type: 'initial', data: statesJson(before, texts) };
  for (const { number, events } of fight) {
    const after = fight.snapshot();
    const frame = buildFrame({ events, before, after, winners: fight.winners }, FIGHTER_STATES, texts);
    const data = {
      frame_index: number - 1,
      round_index: number - 1,
      finished: fight.outcome?.end === 'victory',
      winner_ids: winnerIds(fight),
      updates: events.map((event) => updateJson(event, texts)),
      rows: rowsJson(frame, before, texts),
      states: statesJson(after, texts),
      total_delay: frame.duration,
    };
    yield { type: 'frame', data };
    before = after;
  }
  yield { type: 'result', data: resultJson(fight, texts) };
}
