import { arena, colyseus, FLOOR_WARMUP, floor } from './contestants.ts';
import { type Measurement, type MeasureOptions, measureServer } from './measure.ts';
import { assertSameWork, PACKET_RATES } from './work.ts';

export type Comparison = Readonly<Record<'arena' | 'colyseus' | 'floor', Measurement>>;

/** Measures the three in turn, and throws unless the peers did the work that Arena did. */
export async function compareServers(options: Omit<MeasureOptions, 'fight'>): Promise<Comparison> {
  // Colyseus goes first, since only it can fail to install.
  const results = {
    colyseus: await measureServer(colyseus, options),
    arena: await measureServer(arena(), options),
    floor: await measureServer(floor, { ...options, warmup: Math.min(options.warmup, FLOOR_WARMUP) }),
  };
  assertSameWork(colyseus.name, results.colyseus.work, results.arena.work);
  assertSameWork(floor.name, results.floor.work, results.arena.work, PACKET_RATES);
  return results;
}
