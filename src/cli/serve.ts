import type { Command } from 'commander';

export function declareServe(program: Command): void {
  program
    .command('serve')
    .description('run the game server')
    .addHelpText('after', '\nSettings are ARENA_* variables, from the environment or .env; see docs/settings.md.')
    .action(async () => {
      // Before the server's modules, whose loading would grow it.
      (await import('../server/threads/nursery.ts')).keepNurserySmall();
      await (await import('../server/serve.ts')).serve();
    });
}
