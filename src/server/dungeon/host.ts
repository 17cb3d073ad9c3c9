import type { HostedGame, Services } from '../services.ts';
import { dungeonHoldings } from './holdings.ts';
import { loadContent } from './pack-files.ts';
import { declareRecordRoutes } from './record-routes.ts';
import { declareDungeonRoutes } from './routes.ts';
import { Runs } from './runs.ts';
import { openSeating } from './seating.ts';

export async function hostDungeon(services: Services): Promise<HostedGame> {
  // Checked as the server starts: later, the check would hold up a tick of every match.
  const content = await loadContent(services.settings.dungeonPacks ?? []);
  const runs = new Runs(services, content);
  const seating = openSeating(services, runs);
  declareDungeonRoutes(services, runs, seating, content);
  declareRecordRoutes(services, content);
  services.metrics.gauge(
    'arena_dungeon_runs',
    'Runs in memory, as ARENA_MAX_DUNGEONS limits them.',
    () => runs.live.length,
  );
  services.accounts.holdings.set('dungeon', dungeonHoldings(seating));
  return runs;
}
