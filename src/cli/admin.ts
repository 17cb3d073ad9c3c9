import type { Command } from 'commander';

export function declareAdmin(program: Command): void {
  const admin = program
    .command('admin')
    .description("look after a server's accounts and database")
    .addHelpText(
      'after',
      "\nRun these in the server's folder and with its settings. It may be running. See docs/accounts.md and docs/operations.md.",
    );

  admin
    .command('create')
    .description('make an admin account, with a password from the terminal or standard input')
    .argument('<name>', 'its username')
    .option('--email <address>', 'where a password reset is sent')
    .action(async (name: string, { email }: { email?: string }) =>
      (await import('./admin/create.ts')).create(name, email),
    );

  admin
    .command('backup')
    .description('copy the SQLite database, as it is at one moment')
    .argument('<file>', 'the copy, which must not exist yet')
    .action(async (file: string) => (await import('./admin/backup.ts')).backup(file));

  admin
    .command('restore')
    .description('replace the SQLite database with a backup, keeping the replaced one beside it')
    .argument('<file>', 'the backup')
    .action(async (file: string) => (await import('./admin/backup.ts')).restore(file));
}
