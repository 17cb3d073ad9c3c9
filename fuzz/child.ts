/** Tries one input for each order from the parent, which sees to whatever hangs or runs out of memory. */
import { Random } from '../src/core/random.ts';
import { Mutator } from './mutator.ts';
import { TARGETS, type TargetName } from './targets.ts';

/** CPU time in proportion to an input. The first part allows for compiling, and for playing what was accepted. */
const FREE_SECONDS = 3;
const SECONDS_PER_BYTE = 5e-6;
/** Buffers lie outside the heap, and so outside its limit. */
const MAX_GROWTH_MIB = 512;

export interface Order {
  readonly target: TargetName;
  readonly number: number;
  /** Only say how the input is made. */
  readonly dry?: boolean;
}

export interface Answer {
  readonly accepted?: boolean;
  readonly fault?: string;
  readonly changes: readonly string[];
}

async function answer({ target, number, dry }: Order): Promise<Answer> {
  const { prepare, refusals } = TARGETS[target];
  const mutator = new Mutator(new Random(number));
  const feed = prepare(mutator);
  const { changes, size } = mutator;
  if (dry) return { changes };
  const before = process.resourceUsage();
  let accepted = false;
  try {
    accepted = (await feed()) !== false;
  } catch (error) {
    if (!refusals.some((refusal) => error instanceof refusal)) return { fault: `${Object(error).stack}`, changes };
  }
  const after = process.resourceUsage();
  const seconds = (after.userCPUTime - before.userCPUTime) / 1e6;
  const mebibytes = (after.maxRSS - before.maxRSS) / 1024;
  if (seconds > FREE_SECONDS + size * SECONDS_PER_BYTE)
    return { fault: `too slow\n${seconds.toFixed(1)} s for ${size} bytes`, changes };
  if (mebibytes > MAX_GROWTH_MIB) return { fault: `too large\n${mebibytes} MiB for ${size} bytes`, changes };
  return { accepted, changes: [] };
}

process.on('message', async (order: Order) => process.send?.(await answer(order)));
process.send?.({ changes: [] });
