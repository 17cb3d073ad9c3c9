/** The action system alone. It knows no world, so importing it brings in neither one nor the standard actions. */
export { type Action, ActionError, type ActionRef, type AnyAction, IGNORE_STATE, type Transition } from './action.ts';
export { ActionSet, type ActionSetDefinition, type Registration } from './action-set.ts';
export { Director, type DirectorOptions, type DirectorSave } from './director.ts';
export type { Npc } from './npc.ts';
export type { NpcSave } from './save.ts';
export type { Range, Weight } from './weight.ts';
