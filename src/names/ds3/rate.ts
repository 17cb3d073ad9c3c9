import { highestBit, min } from '../engine/arithmetic.ts';
import type { Step } from '../work.ts';
import { Candidate } from './candidate.ts';
import { ATTRIBUTES_PART, FEATURE_COUNT, Features, GROUPS, type Group } from './features.ts';
import { VALUE_COUNT } from './genes.ts';
import { type Model, Point, Polynomial } from './polynomial.ts';
import { ROLE_BITS, type Role, rolesOf, UNFIT } from './roles.ts';

/** A name is listed if it reaches either threshold. */
export interface Sieve {
  readonly role: Role;
  readonly model: Model;
  readonly score: number;
  readonly potential: number;
}

export interface RateOrder {
  readonly names: readonly string[];
  readonly sieves: readonly Sieve[];
}

const MAX_VALUE = 63;
const ATTRIBUTE_GROUPS = GROUPS.filter(({ part }) => part === ATTRIBUTES_PART).length;

/** What the luckiest team bonus could do to one group of values. */
class Prospect {
  readonly change = new Point();
  /** The roles that the name then fits, or none if nothing changes. */
  roles = 0;
}

const values = new Uint8Array(VALUE_COUNT);
const raised = new Features();
const slopes = new Float64Array(FEATURE_COUNT);

/** Gives the place of the value. */
function raiseLowest({ start, end }: Group): number {
  // The place rides in the low byte, so the first of equals wins with no branch.
  let lowest = (values[start] << 8) | start;
  for (let at = start + 1; at < end; at++) lowest = min(lowest, (values[at] << 8) | at);
  values[lowest & 255] = MAX_VALUE;
  return lowest & 255;
}

function foresee({ genes, features }: Candidate, prospects: readonly Prospect[]): void {
  values.set(genes.values);
  // Each attribute is one feature and depends on no other, so all are raised at once.
  for (let group = 0; group < ATTRIBUTE_GROUPS; group++) raiseLowest(GROUPS[group]);
  const { numbers } = raised.vary(features, genes, values, ATTRIBUTES_PART);
  const roles = rolesOf(numbers);
  for (let group = 0; group < ATTRIBUTE_GROUPS; group++) {
    prospects[group].change.setOne(group, numbers[group] - features.numbers[group]);
    prospects[group].roles = roles;
  }
  for (let group = ATTRIBUTE_GROUPS; group < GROUPS.length; group++) {
    const { part } = GROUPS[group];
    const lowest = raiseLowest(GROUPS[group]);
    prospects[group].roles = 0;
    if (features.changesLevel(genes, values, highestBit(part))) {
      raised.vary(features, genes, values, part);
      prospects[group].change.set(numbers, features.numbers);
      prospects[group].roles = rolesOf(numbers);
    }
    values[lowest] = genes.values[lowest];
  }
}

/** For each sieve, the lines `score potential name` of those who pass. The potential is the best score after one bonus. */
export const RATE: Step<RateOrder, string[][]> = {
  name: 'rate',
  cost: ({ names, sieves }) => names.length * (8 + 2 * sieves.length),
  run({ names, sieves }) {
    const candidate = new Candidate();
    const prospects = GROUPS.map(() => new Prospect());
    const lists = sieves.map((sieve) => ({
      sieve,
      bit: ROLE_BITS[sieve.role],
      polynomial: new Polynomial(sieve.model),
      lines: [] as string[],
    }));
    for (const name of names) {
      const { point, features } = candidate.read(name);
      foresee(candidate, prospects);
      for (const { sieve, bit, polynomial, lines } of lists) {
        polynomial.slopesAt(point, slopes);
        let gain = 0;
        for (const { roles, change } of prospects)
          if (roles & bit) gain = Math.max(gain, polynomial.rise(slopes, change));
        const value = polynomial.valueAt(point);
        const score = rolesOf(features.numbers) & bit ? value : UNFIT;
        if (score >= sieve.score || value + gain >= sieve.potential)
          lines.push(`${Math.round(score)} ${Math.round(value + gain)} ${name}`);
      }
    }
    return lists.map(({ lines }) => lines);
  },
};
