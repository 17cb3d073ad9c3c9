import { randomInt } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { accountAt } from '../accounts/records.ts';
import { digestOf, randomSecret } from '../accounts/secrets.ts';
import type { MailPurpose } from '../accounts/tables.ts';
import { isOutOfRoom } from '../disk.ts';
import type { Allowance } from '../fleet/fleet.ts';
import { Refusal } from '../limits/gate.ts';
import { urlsOf } from '../listening.ts';
import type { Services } from '../services.ts';
import { type Store, unixIn, unixNow } from '../store/tables.ts';
import { Mailer } from './mailer.ts';

/** Short enough that a usual link fits one line of mail, and so needs no encoding. */
const TOKEN_BYTES = 18;
/** For each address and purpose, so that nobody can bury a mailbox from many machines. */
const LETTERS_AN_HOUR = 5;
/** The work starts at a random moment, so that timing the next request tells nothing either. */
const MAX_DELAY_MS = 200;
const CLOSING_MS = 2000;
const RETRY_MS = 3000;

const LETTERS = {
  verify: { subject: 'Confirm your email address for Arena', aim: 'confirm that this address is yours' },
  reset: { subject: 'Reset your Arena password', aim: 'choose a new password' },
};

type Needs = Pick<Services, 'fleet' | 'app' | 'store' | 'settings' | 'log'>;

/** The single-use links that confirm an address or reset a password. */
export class MailedLinks {
  readonly #services: Needs;
  readonly #mailer: Mailer;
  readonly #allowance: Allowance;
  readonly #sending = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor(services: Needs) {
    this.#services = services;
    this.#allowance = services.fleet.allowance('letters', LETTERS_AN_HOUR, 3600);
    setMaxListeners(0, this.#closing.signal);
    this.#mailer = new Mailer(services.settings, services.log);
  }

  /** Returns at once. Mail goes out later, and only if an account has this address. */
  send(purpose: MailPurpose, email: string): void {
    const sending = this.#deliver(purpose, email, this.#siteUrl())
      .catch((error: Error) => this.#services.log.error({ purpose, cause: error.message }, 'mail was not sent'))
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
  }

  /** Returns the id of the token's account. */
  async spend(trx: Store, purpose: MailPurpose, token: string): Promise<number> {
    const spent = await trx
      .deleteFrom('mail_tokens')
      .where((eb) => eb.and({ token: digestOf(token), purpose }).and('expires_at', '>', unixNow()))
      .returning('account_id')
      .executeTakeFirst();
    if (!spent) throw new Refusal(401, 'This link is unknown, used or expired. Ask for a new one.');
    return spent.account_id;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.race([Promise.all(this.#sending), sleep(CLOSING_MS, undefined, { ref: false })]);
    await this.#mailer.close();
  }

  async #deliver(purpose: MailPurpose, email: string, site: string): Promise<void> {
    const { store, settings } = this.#services;
    await sleep(randomInt(MAX_DELAY_MS));
    const token = randomSecret(TOKEN_BYTES);
    const expires_at = unixIn(purpose === 'verify' ? settings.verifySeconds : settings.resetSeconds);
    let wait: number | undefined;
    const storeToken = async (trx: Store) => {
      const found = await accountAt(trx, email);
      if (!found) return undefined;
      wait ??= await this.#allowance.take(`${purpose} ${digestOf(found.email_key ?? '')}`);
      if (wait > 0) return undefined;
      await trx
        .deleteFrom('mail_tokens')
        .where('account_id', '=', found.id)
        .where('expires_at', '<=', unixNow())
        .execute();
      await trx
        .insertInto('mail_tokens')
        .values({ token: digestOf(token), account_id: found.id, purpose, expires_at })
        .execute();
      return found;
    };
    const account = await this.#patiently(expires_at, () => store.transaction().execute(storeToken));
    if (!account?.email) return;

    const { subject, aim } = LETTERS[purpose];
    const lines = [
      `Hello ${account.name},`,
      `Open this link to ${aim}:`,
      `${site}/account?${purpose}=${token}`,
      `It works once, until ${new Date(expires_at * 1000).toUTCString()}.\nIf you did not ask for it, you need do nothing.\n`,
    ];
    const letter = { to: account.email, subject, text: lines.join('\n\n') };
    await this.#patiently(expires_at, () => this.#mailer.send(letter, this.#closing.signal));
  }

  /** The user has been promised mail, so a full disk is waited out for as long as the link would be of use. */
  async #patiently<T>(expiresAt: number, work: () => Promise<T>): Promise<T> {
    const { signal } = this.#closing;
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isOutOfRoom(error) || signal.aborted || unixNow() >= expiresAt) throw error;
        await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
      }
    }
  }

  /** Never from a request, whose headers are the sender's to choose. */
  #siteUrl(): string {
    const { publicUrl } = this.#services.settings;
    return publicUrl ? publicUrl.origin + publicUrl.pathname.replace(/\/$/, '') : urlsOf(this.#services.app.server).url;
  }
}
