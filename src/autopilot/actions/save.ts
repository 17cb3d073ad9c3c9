/** A character's autopilot as plain data. Functions are saved by name; the game supplies them again. */
import { copyData, copyOptional } from '../values/copy.ts';
import * as is from '../values/shape.ts';
import type { AnyAction } from './action.ts';
import { ActionSet, type Entry, type Registration } from './action-set.ts';
import type { Pilot } from './pilot.ts';
import { AWAKE, NEVER } from './roster.ts';
import type { Stage } from './stage.ts';
import { checkRange, checkWeight, type Range } from './weight.ts';

export const SAVE_VERSION = 1;

interface SavedAction {
  name: string;
  /** The name is the director's, not one from the character's own set. */
  shared?: boolean;
}

interface SavedEntry {
  name: string;
  /** Absent for a function. */
  weight?: number | Range;
  cooldown: number;
  stoppedAt?: number;
}

interface SavedRequest {
  action: SavedAction;
  args?: unknown;
}

interface SavedRun extends SavedRequest {
  state: string;
  notes: object;
  /** Whether it has had its step in the tick of the save. */
  stepped: boolean;
  sleepsUntil?: number;
}

export interface NpcSave {
  version: typeof SAVE_VERSION;
  id: string;
  on: boolean;
  updated: boolean;
  turnEnded: boolean;
  interruptable: boolean;
  interruptableByDefault: boolean;
  entries: SavedEntry[];
  ranges: Record<string, Range>;
  allow: SavedAction[];
  block: SavedAction[];
  queue: SavedRequest[];
  memory: object;
  run?: SavedRun;
}

export function savePilot(pilot: Pilot, stage: Stage): NpcSave {
  const { actions, run, wakeTime } = pilot;
  const { id } = pilot.npc;

  const saveAction = (action: AnyAction): SavedAction => {
    const own = actions.entries[actions.indexOf(action)];
    if (own) return { name: own.name };
    const name = stage.catalogue.nameOf(action);
    if (name !== undefined) return { name, shared: true };
    throw new RangeError(
      `${id}: "${pilot.nameOf(action)}" has no name to be saved by; register it with weight 0, or pass it in the director's "actions"`,
    );
  };

  const save: NpcSave = {
    version: SAVE_VERSION,
    id,
    on: pilot.on,
    updated: pilot.updatedInTick === stage.tick,
    turnEnded: pilot.turnEndedInTick === stage.tick,
    interruptable: pilot.interruptable,
    interruptableByDefault: actions.interruptable,
    entries: actions.entries.map(({ name, weight, cooldown }, index) => ({
      name,
      weight: typeof weight === 'function' ? undefined : weight,
      cooldown,
      stoppedAt: Number.isFinite(pilot.stoppedAt[index]) ? pilot.stoppedAt[index] : undefined,
    })),
    ranges: actions.ranges,
    allow: actions.allowed.map(saveAction),
    block: actions.blocked.map(saveAction),
    queue: actions.queue.map(({ action, args }) => ({ action: saveAction(action), args })),
    memory: actions.memory,
    run: run && {
      action: saveAction(run.action),
      args: run.args,
      state: run.state,
      notes: run.notes,
      stepped: run.steppedInTick === stage.tick,
      // JSON has no infinity, and no clock reaches the largest finite number either.
      sleepsUntil: wakeTime > stage.now ? Math.min(wakeTime, Number.MAX_VALUE) : undefined,
    },
  };
  return copyData(save, id);
}

/** Checks a save and returns the function that applies it, so that many can be restored all or not at all. */
export function prepareRestore(data: unknown, path: string, pilot: Pilot, stage: Stage): () => void {
  const save = checkSave(data, path);
  if (save.run && (!save.on || save.run.state === 'end')) throw new RangeError(`${path}.run cannot be running`);

  const known = pilot.actions.entries;
  const registrations = save.entries.map((saved, index) => {
    const entry = known[pilot.actions.indexOf(saved.name)];
    return [saved.name, restoreEntry(saved, `${path}.entries[${index}]`, entry, stage)] as const;
  });
  const { ranges, memory, interruptableByDefault: interruptable } = save;
  const actions = new ActionSet({ actions: {}, ranges, memory, interruptable });
  // Actions that the game has gained since the save keep their place, and one that it has lost is refused.
  for (const [name, registration] of [...known.map((entry) => [entry.name, entry] as const), ...registrations]) {
    actions.register(name, registration as Registration<unknown>);
  }

  const resolve = ({ name, shared }: SavedAction) =>
    (shared ? findShared(name, path, stage) : actions.resolve(name)) as AnyAction<unknown>;
  const restoreRequest = ({ action, args }: SavedRequest) => ({
    action: resolve(action),
    args: copyOptional(args, path),
  });
  actions.setAllowed(save.allow.map(resolve)).setBlocked(save.block.map(resolve));
  actions.queue = save.queue.map(restoreRequest);
  const run = save.run && { ...save.run, ...restoreRequest(save.run), notes: copyData(save.run.notes, path) };

  return () => {
    const tickIf = (happened: boolean) => (happened ? stage.tick : -1);
    pilot.adopt(actions);
    for (const { name, stoppedAt = -Infinity } of save.entries) pilot.stoppedAt[actions.indexOf(name)] = stoppedAt;
    pilot.on = save.on;
    pilot.updatedInTick = tickIf(save.updated);
    pilot.turnEndedInTick = tickIf(save.turnEnded);
    pilot.interruptable = save.interruptable;
    pilot.wakeTime = save.on ? (run?.sleepsUntil ?? AWAKE) : NEVER;
    pilot.run = run && {
      action: run.action,
      args: run.args,
      notes: run.notes,
      meter: stage.budget.meterOf(run.action),
      state: run.state,
      steppedInTick: tickIf(run.stepped),
      refused: false,
    };
  };
}

function restoreEntry(saved: SavedEntry, path: string, entry: Entry | undefined, stage: Stage): Registration {
  const action = entry?.action ?? findShared(saved.name, path, stage);
  const weight = saved.weight ?? entry?.weight;
  if (weight === undefined || (saved.weight === undefined && typeof weight !== 'function')) {
    throw new RangeError(`${path}: "${saved.name}" was weighed by a function; give it that function before restoring`);
  }
  return { action, weight, cooldown: saved.cooldown };
}

function findShared(name: string, path: string, stage: Stage): AnyAction {
  const action = stage.catalogue.find(name);
  if (action) return action;
  throw new RangeError(
    `${path} names the action "${name}", which is in no action set and not in the director's "actions"`,
  );
}

function checkSave(data: unknown, path: string): NpcSave {
  const action = is.fields<SavedAction>({ name: is.text, shared: is.optional(is.flag) });
  return is.fields<NpcSave>({
    version: is.version(SAVE_VERSION),
    id: is.text,
    on: is.flag,
    updated: is.flag,
    turnEnded: is.flag,
    interruptable: is.flag,
    interruptableByDefault: is.flag,
    entries: is.listOf(
      is.fields<SavedEntry>({
        name: is.text,
        weight: is.optional(checkWeight as is.Shape<number | Range>),
        cooldown: is.amount,
        stoppedAt: is.optional(is.finite),
      }),
    ),
    ranges: is.recordOf(checkRange),
    allow: is.listOf(action),
    block: is.listOf(action),
    queue: is.listOf(is.fields<SavedRequest>({ action, args: is.anything })),
    memory: is.object,
    run: is.optional(
      is.fields<SavedRun>({
        action,
        args: is.anything,
        state: is.text,
        notes: is.object,
        stepped: is.flag,
        sleepsUntil: is.optional(is.finite),
      }),
    ),
  })(data, path);
}
