/** What the automatic hero does before going down. */
import type { DungeonClient } from '../client/client.ts';
import type { EntityView } from '../wire/views.ts';
import type { Lore } from './lore.ts';

/** Makes for the tavern, and hires someone who fights otherwise than it does. Returns false once that is done. */
export function seekCompany(client: DungeonClient, lore: Lore, hero: EntityView): boolean {
  const { scene, sheet, party } = client;
  const things = [...scene.entities.values()];
  const door = things.find(({ look }) => look === 'exit-tavern');
  const shoots = client.inventory.some(({ verbs, worn }) => worn && verbs.some(({ aim }) => aim.range > 1));
  const keeps = (hireling: EntityView) => (lore.monster(hireling)?.keeps ?? 1) * (shoots ? 1 : -1);
  const [hireling] = things
    .filter(({ offers, price }) => offers.includes('hire') && price <= sheet.gold)
    .sort((a, b) => keeps(a) - keeps(b));
  if (party.some(({ id, companion }) => id === hero.id && companion)) return false;
  if (hireling) client.tap(hireling.x, hireling.y, { offer: 'hire', target: hireling });
  else if (door && sheet.gold > 0) client.tap(door.x, door.y, { offer: 'enter', target: door });
  return client.busy;
}

export function goDown(client: DungeonClient): void {
  const door = [...client.scene.entities.values()].find(({ look }) => look === 'exit-square');
  if (door) client.tap(door.x, door.y, { offer: 'enter', target: door });
  else client.descend();
}
