/** What is known of a run without opening its save. */
import { lookOf } from '../../dungeon/content/content.ts';
import type { Hero } from '../../dungeon/rules/entities.ts';
import { scoreOf } from '../../dungeon/rules/party.ts';
import type { World } from '../../dungeon/rules/world.ts';
import type { RunSummary, Standing } from '../../dungeon/wire/routes.ts';
import { digestOf } from '../accounts/secrets.ts';
import type { Claim, Member } from './saves.ts';

export interface Progress extends Pick<RunSummary, 'theme' | 'depth' | 'outcome'> {
  /** All who have a place in the run, whether or not they have left it. */
  readonly heroes: readonly { readonly id: number; readonly left: boolean; readonly standing: Standing }[];
}

/** Until a hero's run ends, their score is what a defeat would leave them. */
export function standingOf(hero: Hero): Standing {
  const { row, ending } = hero;
  const { level, depth, kills, gold } = ending ?? hero;
  const score = ending?.score ?? scoreOf(hero, 'lost');
  const bane = ending?.outcome === 'lost' ? ending.bane : '';
  return { class: row.name, look: lookOf(row), level, depth, kills, gold, score, bane };
}

export const progressOf = ({ theme, deepest, outcome, heroes }: World): Progress => ({
  theme,
  depth: deepest,
  outcome,
  heroes: heroes.map((hero) => ({ id: hero.id, left: hero.state === 'left', standing: standingOf(hero) })),
});

/** The characters of a watch code that follow the run's id. */
export const WATCH_PROOF_LENGTH = 32;

export function summaryOf(
  { id, invite, day }: Omit<Claim, 'epoch'>,
  { heroes, ...progress }: Progress,
  members: readonly Member[],
  playedAt: number,
): RunSummary {
  const party = heroes.filter(({ left }) => progress.outcome || !left);
  return {
    id,
    // A daily run is played alone.
    invite: day ? '' : invite,
    watch: id + digestOf(invite).slice(0, WATCH_PROOF_LENGTH),
    day: day ?? undefined,
    ...progress,
    heroes: party.flatMap(({ id, standing: { look, level } }) =>
      members.filter(({ heroId }) => heroId === id).map(({ name }) => ({ name, look, level })),
    ),
    playedAt,
  };
}
