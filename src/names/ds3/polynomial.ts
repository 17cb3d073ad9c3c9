import { FEATURE_COUNT } from './features.ts';

/** Every product of two features, in the order in which a model lists its coefficients. */
export const TERMS: readonly (readonly [number, number])[] = Array.from({ length: FEATURE_COUNT }, (_, first) =>
  Array.from({ length: FEATURE_COUNT - first }, (_, step) => [first, first + step] as const),
).flat();

/** A coefficient for each of the `TERMS`. */
export type Model = readonly number[];

/** Where each feature's terms would start if it had one with every feature. */
const ROW = Int32Array.from({ length: FEATURE_COUNT }, (_, first) => first * FEATURE_COUNT - (first * (first + 1)) / 2);

export const termOf = (a: number, b: number): number => (a <= b ? ROW[a] + b : ROW[b] + a);

const ZEROS = new Float64Array(FEATURE_COUNT);

/** Features, or a change in them, without the zeros. A name has about 18 of the 47, and a change 2 or 3. */
export class Point {
  size = 0;
  readonly features: number[] = [];
  readonly amounts: number[] = [];

  /** Takes `to` − `from`. */
  set(to: Float64Array, from: Float64Array = ZEROS): this {
    let size = 0;
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      if (to[feature] === from[feature]) continue;
      this.features[size] = feature;
      this.amounts[size++] = to[feature] - from[feature];
    }
    this.size = size;
    return this;
  }

  setOne(feature: number, amount: number): this {
    this.size = 1;
    this.features[0] = feature;
    this.amounts[0] = amount;
    return this;
  }

  squared(): Point {
    return Object.assign(new Point(), this, { amounts: this.amounts.map((amount) => amount * amount) });
  }
}

export class Polynomial {
  readonly coefficients: Float64Array;

  constructor(model: ArrayLike<number>) {
    this.coefficients = Float64Array.from(model);
  }

  valueAt({ size, features, amounts }: Point): number {
    const { coefficients } = this;
    let value = 0;
    for (let a = 0; a < size; a++) {
      const row = ROW[features[a]];
      let sum = 0;
      for (let b = a; b < size; b++) sum += coefficients[row + features[b]] * amounts[b];
      value += sum * amounts[a];
    }
    return value;
  }

  /** Adds `weight` times each term's value at the point to that term's coefficient. */
  absorb({ size, features, amounts }: Point, weight: number): void {
    const { coefficients } = this;
    for (let a = 0; a < size; a++) {
      const row = ROW[features[a]];
      const scaled = weight * amounts[a];
      for (let b = a; b < size; b++) coefficients[row + features[b]] += scaled * amounts[b];
    }
  }

  /** Fills `slopes` with the gradient at a point. */
  slopesAt({ size, features, amounts }: Point, slopes: Float64Array): Float64Array {
    const { coefficients } = this;
    slopes.fill(0);
    for (let index = 0; index < size; index++) {
      const feature = features[index];
      const amount = amounts[index];
      const row = ROW[feature];
      // The square is met in both loops, as its derivative asks.
      for (let other = 0; other <= feature; other++) slopes[other] += coefficients[ROW[other] + feature] * amount;
      for (let other = feature; other < FEATURE_COUNT; other++) slopes[other] += coefficients[row + other] * amount;
    }
    return slopes;
  }

  /** How much the value rises with a change from the point that has these slopes. It is exactly 0 for no change. */
  rise(slopes: Float64Array, change: Point): number {
    let rise = this.valueAt(change);
    for (let index = 0; index < change.size; index++) rise += slopes[change.features[index]] * change.amounts[index];
    return rise;
  }
}
