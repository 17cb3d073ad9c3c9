export { Random } from '../core/random.ts';
export * from './actions/index.ts';
export * from './standard/index.ts';
export type { ExitDefinition, LocationDefinition, PlaceDefinition, Rect, SeatDefinition } from './world/definition.ts';
export type { Figure, Speeds } from './world/figure.ts';
export { World, type WorldOptions, type WorldSave } from './world/world.ts';
