import type { Command } from 'commander';

export function declareServe(program: Command): void {
  program
    .command('serve')
    .description('run the game server')
    .addHelpText('after', '\nSettings are ARENA_* variables, from the environment or .env; see docs/settings.md.')
    .action(async () => (await import('../server/serve.ts')).serve());
}
