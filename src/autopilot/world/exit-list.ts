import * as is from '../values/shape.ts';
import type { Atlas } from './atlas.ts';
import type { Exit } from './location.ts';

export interface SavedExit {
  location: string;
  exit: string;
}

/** The exits that `exit` names in a location: that one, or all of them if it is left out. */
export function exitsNamed(atlas: Atlas, location: string, exit: string | undefined): readonly Exit[] {
  return exit === undefined ? atlas.location(location).exits : [atlas.location(location).exit(exit)];
}

export function saveExits(exits: Iterable<Exit>): SavedExit[] {
  return Array.from(exits, ({ from, name }) => ({ location: from.name, exit: name }));
}

export function checkExits(value: unknown, path: string): SavedExit[] {
  return is.listOf(is.fields<SavedExit>({ location: is.text, exit: is.text }))(value, path);
}

export function restoreExits(atlas: Atlas, saved: readonly SavedExit[]): Set<Exit> {
  return new Set(saved.map(({ location, exit }) => atlas.location(location).exit(exit)));
}
