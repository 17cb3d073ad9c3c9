import type { Report } from '../../src/cli/loadtest/tally.ts';

/** What the clients saw of the game. The floor has none, so it reports its packets and zeros. */
export type Work = Pick<
  Report,
  'snapshotsPerSecond' | 'inputPacketsPerSecond' | 'playersInView' | 'projectilesInView' | 'deathsPerSecond'
>;

export const PACKET_RATES = ['snapshotsPerSecond', 'inputPacketsPerSecond'] as const;

/** As a share of Arena's figure. Timing sends each match its own way, and deaths are the fewest to average over. */
const TOLERANCES: Work = {
  snapshotsPerSecond: 0.05,
  inputPacketsPerSecond: 0.05,
  playersInView: 0.15,
  projectilesInView: 0.15,
  deathsPerSecond: 0.25,
};

/** A small room has too few deaths and neighbours for a share of them to mean anything. */
const LEAST_TOLERANCE = 1;

/** Throws unless a peer's clients saw what Arena's saw, since its cost would then be of another job. */
export function assertSameWork(
  peerName: string,
  peer: Work,
  arena: Work,
  measures: readonly (keyof Work)[] = Object.keys(TOLERANCES) as (keyof Work)[],
): void {
  const toleranceOf = (measure: keyof Work) => Math.max(LEAST_TOLERANCE, TOLERANCES[measure] * arena[measure]);
  const differences = measures
    .filter((measure) => !(Math.abs(peer[measure] - arena[measure]) <= toleranceOf(measure)))
    .map((measure) => `${measure} ${peer[measure].toFixed(1)} against ${arena[measure].toFixed(1)}`);
  if (differences.length > 0) throw new Error(`${peerName} did not do Arena's work: ${differences.join(', ')}`);
}
