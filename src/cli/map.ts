import type { Command } from 'commander';

export function declareMap(program: Command): void {
  program
    .command('map')
    .description("work with the shooter's maps")
    .command('check')
    .description('check maps drawn in Tiled, as the server does when it starts')
    .argument('<file...>', "Tiled's JSON export, .tmj or .json")
    .action(async (paths: string[]) => {
      const { requireMapFile } = await import('../server/shooter/maps.ts');
      for (const path of paths) {
        const map = await requireMapFile(path);
        const parts = {
          walls: map.walls.length,
          pickups: map.pickupSpots.length,
          'spawn areas': map.spawnAreas.length,
          hills: map.hill ? 1 : 0,
          zones: map.zones.length,
          bases: map.bases.length,
        };
        const counts = Object.entries(parts).map(([kind, count]) => `${kind} ${count}`);
        console.log(`${map.name}: ${map.width} by ${map.height}; ${counts.join(', ')}`);
      }
    });
}
