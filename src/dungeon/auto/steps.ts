/** Single steps of the automatic hero. */
import type { DungeonClient } from '../client/client.ts';
import { routeTo } from '../client/routes.ts';
import { isWalkable } from '../content/terrain.ts';
import { type Spot, wayTowards } from '../grid/cells.ts';
import type { EntityView } from '../wire/views.ts';

export function stepTowards(client: DungeonClient, hero: EntityView, goal: Spot): void {
  const [step] = routeTo(client.scene, hero, goal, 1) ?? [];
  if (step) client.enqueue([{ kind: 'step', ...step }]);
  else client.chart();
}

export function isBehindFriend(client: DungeonClient, hero: EntityView, goal: Spot, reach = 1): boolean {
  const { scene } = client;
  const [step] = routeTo(scene, hero, goal, reach) ?? [];
  return step !== undefined && scene.stackAt(step.x, step.y).some(({ side }) => side === 'hero');
}

/** Blind, it makes straight for where the foe was, or whatever blinds it could hold it off for ever. */
export function grope(client: DungeonClient, hero: EntityView, foe: Spot): void {
  const way = wayTowards(hero, foe);
  const spot = { x: hero.x + way.x, y: hero.y + way.y };
  const open =
    isWalkable(client.scene.terrainAt(spot.x, spot.y)) &&
    !client.scene.stackAt(spot.x, spot.y).some(({ blocks }) => blocks);
  if (open) client.enqueue([{ kind: 'step', ...spot }]);
  else stepTowards(client, hero, foe);
}
