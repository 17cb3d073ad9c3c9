import type { Fight, FightEvent, FighterInfo, FighterState, Round } from '../../names/fight.ts';
import { describe, displayName, sentence, withoutHighlights } from '../../names/text/language.ts';
import { emojiOf, type MessageKey } from '../../names/text/messages.ts';
import type { Language } from './handler.ts';
import type { Labels } from './labels.ts';
import { print, warn } from './output.ts';

// tswn's three ways of telling a fight.

/** The sentences that open a paragraph of `raw`. */
const OPENERS: ReadonlySet<MessageKey> = new Set<MessageKey>([
  ...(['sklAttack', 'sklMagicAttack', 'SklRapid', 'SklRapidNext', 'sklUpgrade', 'sklHasteEnd', 'sklReflect'] as const),
  ...(['sklBerserk', 'sklCharm', 'sklClone', 'sklCurse', 'sklDisperse', 'sklExchange', 'sklFire', 'sklHalf'] as const),
  ...(['sklHaste', 'sklHeal', 'sklIce', 'sklQuake', 'sklRevive', 'sklPossess', 'sklShadow', 'sklSlow'] as const),
  ...(['sklExplode', 'sklSummon', 'sklThunder', 'sklAokijiIceAge', 'sklIkarugaAttack', 'sklYuriControl'] as const),
  'weaponRModifierUse',
]);

/** The id of a clone or a minion without the team, if its player has none. */
function shortId({ id, name, team, owner }: FighterInfo): string {
  return owner !== null && (name === team || id.startsWith(`${team}?`)) ? id.slice(0, -`@${team}`.length) : id;
}

const reportedId = (fighter: FighterInfo): string => (fighter.kind === 'clone' ? shortId(fighter) : fighter.id);

function stopNote(fight: Fight, labels: Labels): string {
  const { end, rounds } = fight.finish();
  return end === 'roundLimit' ? labels.roundLimit(rounds) : labels.standstill;
}

/** The places of the winning side's players in the input. */
function winnerPlaces(fight: Fight, side: number): string {
  return `win_idx=${fight.sides[side].map(({ index }) => index).join(',')}`;
}

/** tswn numbers fighters as it makes them, and uses up two numbers on a summon or a zombie. */
function tswnNumbers(fighters: readonly FighterState[]): number[] {
  let next = 0;
  return fighters.map(({ fighter: { kind } }) => {
    next += kind === 'summon' || kind === 'zombie' ? 2 : 1;
    return next - 1;
  });
}

/** tswn gives the points for a minion's death to someone even when nobody killed it: to itself, or else to its owner. */
function earnerOf({ caster, target }: FightEvent, { events }: Round): number | null {
  if (caster !== null || target === null) return caster?.index ?? null;
  const gaveItself = events.some(
    (event) => event?.caster === target && (event.key === 'sklExplode' || event.key === 'sklPossess'),
  );
  return gaveItself ? target.index : target.owner;
}

function playerLine(state: FighterState, { texts, labels }: Language): string {
  const { fighter, hp, maxHp, move, attack, defence, speed, agility, magic, mp, resistance, wisdom } = state;
  return (
    `- ${displayName(fighter, texts)} (id=${fighter.index}): HP=${hp}/${maxHp}, move_point:${move} ` +
    `ATK=${attack}, DEF=${defence}, SPD=${speed}, AGI=${agility}, MAG=${magic}, MP=${mp}, MDF=${resistance}, ` +
    `ITL=${wisdom}, all_sum=${state.attributeScore} ${labels.nameFactor}: ${fighter.nameFactor}`
  );
}

function eventLine(event: FightEvent, { texts, labels }: Language): string {
  const emoji = emojiOf(event.key, event.value);
  const mark = labels.tswnStyle && emoji !== null && /^(dmg|counter)/.test(emoji) ? `[s_${emoji}]` : '';
  return `${describe(event, texts[event.key], reportedId)}${mark}${event.score > 0 ? `  (+${event.score})` : ''}`;
}

/** `fight`: the players, numbered rounds and the winners. */
export function printReport(fight: Fight, language: Language): void {
  const { texts, labels } = language;
  print(labels.players, ...fight.snapshot().map((state) => playerLine(state, language)), '');
  const earned: number[] = [];
  let total = 0;
  for (const round of fight) {
    print(
      labels.round(round.number),
      ...round.events.map((event) => (event === null ? '' : eventLine(event, language))),
    );
    for (const event of round.events) {
      if (event === null || event.score <= 0) continue;
      const earner = earnerOf(event, round);
      if (earner !== null) earned[earner] = (earned[earner] ?? 0) + event.score;
      total += event.score;
    }
  }
  print('', labels.result);
  const { winner } = fight.finish();
  if (winner === null) {
    print(stopNote(fight, labels), labels.totalScore(total));
    return;
  }
  const numbers = tswnNumbers(fight.snapshot());
  const winners = fight.members(winner).map(({ fighter, attributeScore, hp }) => {
    const figures = `id=${numbers[fighter.index]}, all_sum=${attributeScore}, battle_score=${earned[fighter.index] ?? 0}, hp=${hp}`;
    return `- ${displayName(fighter, texts)} (${figures})`;
  });
  print(labels.winners, ...winners, labels.totalScore(total), winnerPlaces(fight, winner));
}

/** tswn's `raw` drops spaces and invisible characters, and makes some punctuation ASCII. */
function squeeze(line: string): string {
  const narrowed = line.replace(/[！？，：；（）²]/g, (char) => char.normalize('NFKC'));
  return narrowed
    .replace(/[ \p{Cc}\u200b-\u200d\u2060\ufeff]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `raw`: a paragraph for each action. */
export function printParagraphs(fight: Fight, { texts, labels }: Language): void {
  const nameOf = (fighter: FighterInfo): string =>
    fighter.kind === 'boss' ? displayName(fighter, texts) : shortId(fighter);
  const paragraphs: string[][] = [[]];
  for (const { events } of fight) {
    for (const event of events) {
      if (event === null || OPENERS.has(event.key)) paragraphs.push([]);
      if (event === null) continue;
      const line = describe(event, withoutHighlights(texts[event.key]), nameOf);
      paragraphs[paragraphs.length - 1].push(labels.tswnStyle ? squeeze(line) : line);
    }
  }
  print(paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join(', ') : [])).join('\n\n'));
  const { winner } = fight.finish();
  if (winner === null) warn(stopNote(fight, labels));
  else print(winnerPlaces(fight, winner));
}

/** `diff`: a line for each row of the game's screen. */
export function printDiff(fight: Fight, { texts, labels }: Language): void {
  const lineOf = (event: FightEvent): string =>
    labels.tswnStyle
      ? sentence(event, texts)
          .replace(/[[\] ]/g, '')
          .trim()
      : sentence(event, texts);
  for (const { events } of fight) {
    const rows: string[][] = [[]];
    for (const event of events) {
      if (event === null) rows.push([]);
      else rows[rows.length - 1].push(lineOf(event));
    }
    print(...rows.filter((row) => row.length > 0).map((row) => row.join(', ')));
  }
  if (fight.finish().winner === null) warn(stopNote(fight, labels));
}
