/** What the automatic hero does with its pack between fights, and in a shop. */
import type { DungeonClient } from '../client/client.ts';
import { type ItemRow, TURN } from '../content/schema.ts';
import { distance } from '../grid/cells.ts';
import { type EntityView, type ItemView, MAX_CARRIED } from '../wire/views.ts';
import { healIfBelow } from './fighting.ts';
import type { Lore } from './lore.ts';

const HEAL_BELOW = 30;
/** It tries unknown things only while it could stand a bad one. */
const TRY_ABOVE = 60;
/** Those whose good lasts, so that there is no reason to keep them. */
const LASTING = ['learn', 'grow', 'enchant', 'reveal'];
/** What each cell of reach beyond the first adds to a weapon. */
const REACH_BONUS = 0.09;

type Gear = Pick<ItemView, 'attack' | 'defence'>;

const isLasting = ({ use }: ItemRow) =>
  use?.impacts.some((impact) => LASTING.includes(impact.do) || (impact.do === 'summon' && !use.mood)) ?? false;

/** In points of defence. */
function worthOf(client: DungeonClient, row: ItemRow, { attack, defence }: Gear): number {
  const traits = 2 * (row.effects.length + row.skills.length) + (row.immune.length + row.resists.length) / 2;
  const plain = defence + traits + (row.speed - 100) / 5;
  if (row.slot !== 'weapon') return plain + attack;
  const { impacts = [], cost = TURN, range = 1 } = row.fire ?? row.strike ?? {};
  const bare = client.sheet.attack - (client.inventory.find(({ worn }) => worn === 'weapon')?.attack ?? 0);
  let might = impacts.length === 0 ? 1 : 0;
  for (const impact of impacts) {
    if (impact.do !== 'damage' || impact.when) might += 0.1;
    else might += (impact.chance * impact.might) / (impact.element === 'physical' ? 100 : 85);
  }
  return plain + 1.5 * (bare + attack) * might * (TURN / cost) * (1 + REACH_BONUS * (range - 1));
}

/** What it would take off for this. Undefined if it is no better than what is worn, and null if there is room. */
function rivalOf(client: DungeonClient, lore: Lore, row: ItemRow, gear: Gear): ItemView | null | undefined {
  const worth = (item: ItemView) => worthOf(client, lore.item(item) ?? row, item);
  const worn = client.inventory
    .filter(({ worn, fits }) => worn && fits === row.slot)
    .sort((a, b) => worth(a) - worth(b));
  if (worn.length < (row.slot === 'leftRing' ? 2 : 1)) return null;
  return worthOf(client, row, gear) > worth(worn[0]) + 0.5 ? worn[0] : undefined;
}

/** Gear that it has no use for goes down the party, and then to a trader. Adds to `done` what it drops. */
export function tidy(client: DungeonClient, lore: Lore, hero: EntityView, done: Set<number>, given: Set<number>): void {
  if (healIfBelow(client, lore, hero, HEAL_BELOW)) return;
  const { inventory } = client;
  const spares: ItemView[] = [];
  for (const item of inventory) {
    const row = item.worn ? undefined : lore.item(item);
    const rival = row?.slot && rivalOf(client, lore, row, item);
    if (item.unknown ? hero.health > TRY_ABOVE : row && isLasting(row)) client.handle(item.id, 'use');
    else if (rival?.fits === 'leftRing') client.handle(rival.id, 'unequip');
    else if (rival !== undefined && !(rival === null && outclassed(client, lore, item)))
      client.handle(item.id, 'equip');
    else if (row?.slot) spares.push(item);
    if (client.busy) return;
  }
  const next = client.party
    .slice(client.party.findIndex(({ id }) => id === hero.id) + 1)
    .find(({ state }) => state === 'standing');
  const heir = next && client.scene.entities.get(next.id);
  const gift = heir && distance(hero, heir) <= 1 && spares.find(({ id }) => !given.has(id));
  if (gift) {
    given.add(gift.id);
    client.give(gift.id, heir.id);
    if (client.busy) return;
  }
  const sale = spares.find(({ verbs }) => verbs.some(({ verb }) => verb === 'sell'));
  if (sale) client.handle(sale.id, 'sell');
  if (sale || inventory.length < MAX_CARRIED) return;
  const value = ({ price, count }: ItemView) => price * count;
  const loose = spares.length > 0 ? spares : inventory.filter((item) => !item.worn && !isWanted(lore.item(item)));
  const [junk] = loose.sort((a, b) => value(a) - value(b));
  if (!junk) return;
  done.add(junk.id);
  client.handle(junk.id, 'drop');
}

/** Whether the pack holds something better for the same free slot. */
function outclassed(client: DungeonClient, lore: Lore, item: ItemView): boolean {
  const worth = (each: ItemView) => {
    const row = lore.item(each);
    return row ? worthOf(client, row, each) : 0;
  };
  return client.inventory.some((other) => !other.worn && other.fits === item.fits && worth(other) > worth(item));
}

const isWanted = (row: ItemRow | undefined) => row !== undefined && (row.use?.mood === 'rescue' || isLasting(row));

/** Cures, what lasts, and better gear. */
export function isWorthBuying(client: DungeonClient, lore: Lore, ware: EntityView): boolean {
  const row = lore.item(ware);
  if (!row || ware.price > client.sheet.gold || client.inventory.length >= MAX_CARRIED) return false;
  return row.slot ? rivalOf(client, lore, row, row) !== undefined : isWanted(row);
}
