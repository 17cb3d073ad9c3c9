/** All that a page needs. It brings in neither the rules nor the content. */
export { LOOKS } from '../content/looks.ts';
export { isWalkable, TERRAINS, type Terrain } from '../content/terrain.ts';
export { reachOf } from '../grid/aiming.ts';
export { contains, DIRECTIONS, distance, type Spot } from '../grid/cells.ts';
export { REFUSALS, type Refusal } from '../wire/refusals.ts';
export * from '../wire/routes.ts';
export type {
  Aim,
  Cue,
  Description,
  Ending,
  EntityView,
  ItemVerb,
  ItemView,
  Layer,
  LogLine,
  Offer,
  Outcome,
  PartyMember,
  PowerView,
  Rarity,
  Sheet,
  Slot,
} from '../wire/views.ts';
export { IDENTIFY_FEE, MAX_CARRIED, MAX_HEROES, MAX_VIEW_SIDE, PHONE_VIEW, RARITIES, SLOTS } from '../wire/views.ts';
export { DungeonClient } from './client.ts';
export type { ClientEvent } from './knowledge.ts';
export { KnownScene } from './known-scene.ts';
export { type Choice, isThreat, type Plan, type Preview, type QueueStep } from './plans.ts';
export { routeTo } from './routes.ts';
