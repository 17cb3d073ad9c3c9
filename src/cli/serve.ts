import type { Command } from 'commander';

export function declareServe(program: Command): void {
  program
    .command('serve')
    .description('run the game server')
    .addHelpText('after', '\nSettings are ARENA_* variables, from the environment or .env; see docs/settings.md.')
    .action(async () => {
      // V8 would grow its nursery to 32 MB while modules load. The server's garbage dies within a tick, so a small
      // one collects it as cheaply, and stays in the processor's cache.
      (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
      await (await import('../server/serve.ts')).serve();
    });
}
