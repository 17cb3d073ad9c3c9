import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { email, newPassword, username } from '../../server/accounts/fields.ts';
import { Passwords } from '../../server/accounts/passwords.ts';
import { accountNamed, createAccount } from '../../server/accounts/records.ts';
import { HostError } from '../../server/host-error.ts';
import { parseRequest } from '../../server/http/parse.ts';
import { Refusal } from '../../server/limits/gate.ts';
import { appoint, THE_SERVER } from '../../server/moderation/actions.ts';
import { openStore } from '../../server/store/open.ts';
import { sqliteFileOf } from '../../server/store/sqlite.ts';
import { serverSettings } from './settings.ts';

export async function create(name: string, address = ''): Promise<void> {
  const settings = serverSettings();
  const store = await openStore(settings);
  const passwords = new Passwords();
  try {
    const newcomer = { name: parseRequest(username, name), email: parseRequest(email, address) };
    if (await accountNamed(store, name)) {
      throw new HostError(`${name} is taken. If that account is yours, start with ARENA_ADMIN_USERNAME=${name}.`);
    }
    const passwordHash = await passwords.hash(parseRequest(newPassword, await readPassword()));
    await store
      .transaction()
      .execute(async (trx) =>
        appoint(trx, THE_SERVER, await createAccount(trx, { ...newcomer, passwordHash }), 'admin'),
      );
    // Run in another folder than the server's, this has made a database of its own, and only the path can tell.
    const database = settings.databaseDriver === 'sqlite' ? sqliteFileOf(settings) : 'PostgreSQL';
    const site = settings.publicUrl?.href.replace(/\/$/, '') ?? '';
    console.log(`${name} is an admin in ${database}. Log in at ${site}/admin`);
  } catch (error) {
    throw error instanceof Refusal ? new HostError(error.message) : error;
  } finally {
    await Promise.all([passwords.close(), store.destroy()]);
  }
}

/** Never from an argument, which other users of the machine can see. */
async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: unseen, terminal });
  const lines = reader[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    if (terminal) process.stderr.write(question);
    const { value } = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (value === undefined) throw new HostError('no password was given. Type it, or pipe it to standard input.');
    return value.replace(/^\ufeff/, '');
  }
  try {
    const password = await ask('Password: ');
    if (terminal && password !== (await ask('Once more: '))) throw new HostError('the two passwords differ');
    return password;
  } finally {
    reader.close();
  }
}
