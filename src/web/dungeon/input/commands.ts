/** Everything that has a button and a key. The bar, the keyboard and the help all read this one table. */

import { type Choice, DIRECTIONS, type DungeonClient, distance } from '../../../dungeon/client/index.ts';
import { phrase } from '../../shell/language.ts';
import type { Panel, Run } from '../run.ts';

export interface Command {
  readonly name: string;
  /** Values of `KeyboardEvent.key` in lower case. The first is shown. */
  readonly keys: readonly string[];
  readonly icon?: string;
  /** The panel that it opens, and closes again. */
  readonly panel?: Panel;
  act?(run: Run): void;
}

export const COMMANDS = {
  log: { name: phrase('Log'), keys: ['l'], icon: gameIcon('scroll-unfurled'), panel: 'log' },
  map: { name: phrase('Map'), keys: ['m'], icon: gameIcon('treasure-map'), panel: 'map' },
  look: { name: phrase('Look'), keys: ['v'], icon: gameIcon('magnifying-glass'), act: ({ sights }) => sights.look() },
  wait: {
    name: phrase('Wait'),
    keys: ['r', ' ', '.'],
    icon: gameIcon('hourglass'),
    act: ({ client }) => client.wait(),
  },
  explore: { name: phrase('Explore'), keys: ['x'], icon: gameIcon('compass'), act: explore },
  pack: { name: phrase('Pack'), keys: ['i'], icon: gameIcon('knapsack'), panel: 'pack' },
  stairs: { name: phrase('Stairs'), keys: ['>'], icon: gameIcon('stairs'), act: ({ client }) => client.descend() },
  stop: { name: phrase('Stop'), keys: ['backspace'], icon: gameIcon('halt'), act: ({ client }) => client.cancel() },
  party: { name: phrase('Invite'), keys: ['p'], icon: gameIcon('three-friends'), panel: 'party' },
  menu: { name: phrase('Menu'), keys: ['escape'], icon: gameIcon('hamburger-menu'), panel: 'menu' },
  help: { name: phrase('How to play'), keys: ['?', 'h'], panel: 'help' },
  fight: {
    name: phrase('Attack the nearest foe'),
    keys: ['f'],
    act: (run) => take(run, nearestFight(run.client), phrase('No foe is in sight.')),
  },
  handle: {
    name: phrase('Take or use what is here'),
    keys: ['g', 'enter'],
    act: (run) => take(run, choiceAtHand(run.client), phrase('There is nothing here.')),
  },
  zoomIn: { name: phrase('Zoom in'), keys: ['+', '='], act: (run) => run.zoom(1) },
  zoomOut: { name: phrase('Zoom out'), keys: ['-'], act: (run) => run.zoom(-1) },
} as const satisfies Record<string, Command>;

export function perform(run: Run, { panel, act }: Command): void {
  const looking = run.sights.at && !run.sights.usable;
  run.open(panel === run.panel ? undefined : panel);
  run.sights.lower();
  if (!(looking && act === COMMANDS.look.act)) act?.(run);
}

export function keyLabel({ keys: [key] }: Command): string {
  return { escape: 'Esc', backspace: '⌫' }[key] ?? key.toUpperCase();
}

/** Of foes equally near, the weakest. */
export function nearestFight({ hero, foes }: DungeonClient): Choice | undefined {
  if (!hero || hero.health === 0) return undefined;
  const [target] = foes.sort((a, b) => distance(hero, a) - distance(hero, b) || a.health - b.health);
  return target && { offer: 'attack', target };
}

/** What lies underfoot, or else what stands beside the hero. Nothing that breaks a thing, and no flight from a fight. */
export function choiceAtHand(client: DungeonClient): Choice | undefined {
  const { hero, party } = client;
  if (!hero || hero.health === 0) return undefined;
  const beside = DIRECTIONS.flatMap(({ x, y }) => client.choicesAt(hero.x + x, hero.y + y));
  const choices = [
    ...client.choicesAt(hero.x, hero.y),
    ...beside.filter(
      ({ offer, target }) =>
        offer === 'revive' ||
        (target.blocks && target.side !== 'hero' && !party.some(({ companion }) => companion?.id === target.id)),
    ),
  ];
  return (
    choices.find(({ offer }) => offer === 'revive') ??
    choices.find(({ offer }) => !['attack', 'break'].includes(offer) && (offer !== 'climb' || client.foes.length === 0))
  );
}

function take(run: Run, choice: Choice | undefined, otherwise: string): void {
  if (choice) run.choose(choice);
  else run.refuse(otherwise);
}

function explore({ client, coach }: Run): void {
  coach.saw('explore');
  if (client.scene.depth > 0) client.explore();
  else client.descend();
}
