/** How the automatic hero keeps out of fire, gas and the cells that are marked for a blow. */
import type { DungeonClient } from '../client/client.ts';
import type { KnownScene } from '../client/known-scene.ts';
import { isWalkable } from '../content/terrain.ts';
import { DIRECTIONS, distance, type Spot } from '../grid/cells.ts';
import type { EntityView } from '../wire/views.ts';

/** Spores only blind, and whatever lets them out is killed sooner from within them. */
const isPeril = ({ hazard, layer, look }: EntityView) => hazard && layer === 'field' && look !== 'spores';

export const isDangerous = (scene: KnownScene, { x, y }: Spot): boolean => scene.stackAt(x, y).some(isPeril);

/** Of the ways out it takes the one that stays nearest to the foe. */
export function stepOutOfDanger(client: DungeonClient, hero: EntityView, foe: Spot = hero): void {
  const { scene } = client;
  if (!isDangerous(scene, hero) || hero.marks.includes('webbed')) return;
  const isClear = ({ x, y }: Spot) =>
    isWalkable(scene.terrainAt(x, y)) &&
    !scene.stackAt(x, y).some(({ blocks, hazard, layer }) => blocks || (hazard && layer !== 'field'));
  const around = (from: Spot) => DIRECTIONS.map(({ x, y }) => ({ x: from.x + x, y: from.y + y })).filter(isClear);
  const isSafe = (spot: Spot) => !isDangerous(scene, spot);
  const steps = around(hero).sort((a, b) => distance(a, foe) - distance(b, foe));
  const out = steps.find(isSafe) ?? steps.find((spot) => around(spot).some(isSafe));
  if (out) client.enqueue([{ kind: 'step', ...out }]);
}

/** Such things pass, so it is better to wait than to walk on. */
export function isPerilBeside({ scene }: DungeonClient, hero: Spot): boolean {
  for (const { x, y } of DIRECTIONS) if (scene.stackAt(hero.x + x, hero.y + y).some(isPeril)) return true;
  return false;
}
