import { WireError } from '../../core/bits.ts';
import { ByteReader } from '../../core/varints.ts';
import { MODES } from '../modes/index.ts';
import type { Mode } from '../rules/mode.ts';
import { World } from '../rules/world.ts';
import { checksumOf, RULES_VERSION, restoreWorld } from '../rules/world-state.ts';
import type { StoredBlock } from './blocks.ts';
import { differenceBetween } from './difference.ts';
import { MAX_TRACK_PLAYERS } from './format.ts';
import { decodeState, InputReader } from './inputs.ts';
import type { Recording } from './recording.ts';
import { TrackReader } from './track-reader.ts';

export interface Verdict {
  /** How far the recording was played and found true, and the world's checksum there. Absent if it could not begin. */
  readonly reached?: { readonly tick: number; readonly checksum: string };
  /** Why the recording is not verified to its end, in words for the user. */
  readonly problem?: string;
}

class Divergence extends Error {
  constructor(tick: number, what: string) {
    super(`The replay differs from the recording at tick ${tick}: ${what}.`);
  }
}

/**
 * Plays the inputs under today's rules. Every tick must match the track, and the whole state must match its checksum
 * at the end of each segment. Yields the share that is done now and then. `modes` is for modes of your own.
 */
export function* verifying(recording: Recording, modes: Record<string, Mode> = MODES): Generator<number, Verdict> {
  const { rulesVersion, setting } = recording.header;
  const cannot = (why: string) => ({ problem: `The recording can be watched but not verified: ${why}.` });
  if (rulesVersion !== RULES_VERSION) {
    return cannot(`it was made under rules version ${rulesVersion}, and this release has version ${RULES_VERSION}`);
  }
  if (!Object.hasOwn(modes, setting.mode.id)) return cannot(`there is no mode ${JSON.stringify(setting.mode.id)} here`);
  if (!recording.start) return cannot('it lacks the state at its start');

  let reached: Verdict['reached'];
  try {
    const world = new World({ ...setting, mode: modes[setting.mode.id], teams: setting.mode.teams, seed: 0 });
    restoreWorld(world, decodeState(recording.start.inflate()));
    // Each true join leaves a name and a place in the track, which take more than a byte however they are compressed.
    const joins = { left: MAX_TRACK_PLAYERS + recording.fileBytes };
    for (const [index, segment] of recording.segments.entries()) {
      const inputs = recording.inputs[index];
      if (!inputs) return { reached, problem: recording.damage ?? recording.describe('damaged', segment.firstTick) };
      const checksum = playSegment(world, segment, inputs, joins);
      reached = { tick: world.tick, checksum };
      yield (index + 1) / recording.segments.length;
    }
    return { reached, problem: recording.damage };
  } catch (error) {
    if (error instanceof Divergence) return { reached, problem: error.message };
    if (!(error instanceof WireError || error instanceof RangeError)) throw error;
    return {
      reached,
      problem: `${recording.describe('damaged', reached?.tick ?? recording.firstTick)} Cause: ${error.message}.`,
    };
  }
}

export function verify(recording: Recording, modes?: Record<string, Mode>): Verdict {
  const steps = verifying(recording, modes);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** Returns the checksum at its end. */
function playSegment(world: World, segment: StoredBlock, inputsBlock: StoredBlock, joins: { left: number }): string {
  const stored = new ByteReader(inputsBlock.inflate());
  const inputs = new InputReader(stored.piece(), joins);
  const track = new TrackReader();
  const standing = track.open(segment.inflate());
  const compare = (what: string | undefined) => {
    if (what) throw new Divergence(track.tick, what);
  };

  compare(differenceBetween(world, track, standing));
  while (track.hasTick) {
    const events = track.next();
    if (!inputs.playTick(world)) throw new Divergence(track.tick, 'its inputs are missing');
    compare(differenceBetween(world, track, undefined, events));
  }
  if (inputs.playTick(world)) throw new Divergence(world.tick, 'it has inputs but no track');

  const checksum = checksumOf(world);
  const recorded = [...checksum].map(() => stored.unsigned(15).toString(16)).join('');
  if (checksum !== recorded) compare(`its checksum is ${checksum}, not ${recorded}`);
  return checksum;
}
