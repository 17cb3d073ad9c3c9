import { z } from 'zod';
import { parseRequest } from '../http/parse.ts';
import { playerName } from '../http/player-name.ts';
import { handOverToAccount } from '../moderation/handover.ts';
import { refuseIfBanned } from '../moderation/sanctions.ts';
import type { AccountsContext } from './context.ts';
import { clearRefreshCookie, refreshCookieOf } from './cookies.ts';
import { email, newPassword, username } from './fields.ts';
import { grant, logIn, wrongLogin } from './grant.ts';
import { guestNameFor } from './guest-names.ts';
import { ownerOf } from './holdings.ts';
import { likenessOf } from './likeness.ts';
import { endLogin, rotateLogin } from './logins.ts';
import { accountNamed, createAccount, nameTaken } from './records.ts';

const refreshToken = z.strictObject({ refresh_token: z.string().optional().describe('Absent: the cookie is used.') });

export function declareLoginRoutes(context: AccountsContext): void {
  const { api, store, settings, visitors, passwords, links, holdings } = context;
  const post = { method: 'POST', access: 'open', limited: true } as const;

  api.route(
    {
      ...post,
      path: '/api/register',
      summary: 'Make an account, which takes over what the guest had saved',
      body: z.strictObject({ username, password: newPassword, email: email.nullish() }),
      status: 201,
      answer: 'Identity',
      refusals: { 403: 'The browser or address is banned.', 409: 'The username or email address is taken.' },
    },
    async ({ body: { username: name, password, email }, request, reply }) => {
      const { guestId, address } = await visitors.of(request, reply);
      await refuseIfBanned(store, { guestId, address });
      const { adminName } = settings;
      if (adminName && likenessOf(name) === likenessOf(adminName)) throw nameTaken(name, adminName);
      const passwordHash = await passwords.hash(password);
      const { account, token } = await store.transaction().execute(async (trx) => {
        const account = await createAccount(trx, { name, passwordHash, email: email ?? undefined });
        const [guest, owner] = [ownerOf({ guestId }), ownerOf({ accountId: account.id })];
        for (const game of holdings.values()) await game.adopt?.(trx, guest, owner);
        await handOverToAccount(trx, guestId, account.id);
        return { account, token: await logIn(context, trx, account, guestId) };
      });
      if (email) links.send('verify', email);
      return grant(context, reply, account, token);
    },
  );

  api.route(
    {
      ...post,
      path: '/api/login',
      summary: 'Log in, even if banned',
      body: z.strictObject({ username: z.string().trim(), password: z.string() }),
      answer: 'Identity',
      refusals: { 401: 'The name is unknown or the password wrong.' },
    },
    async ({ body, request, reply }) => {
      const account = await accountNamed(store, body.username);
      if (!(await passwords.verify(body.password, account?.password_hash)) || !account) throw wrongLogin();
      const { guestId } = visitors.browserOf(request, reply);
      const token = await store.transaction().execute((trx) => logIn(context, trx, account, guestId));
      return grant(context, reply, account, token);
    },
  );

  api.route(
    {
      ...post,
      path: '/api/guest',
      summary: 'Get a token as a guest',
      body: z.strictObject({ name: z.string().trim().min(1, 'A guest needs a name.') }),
      answer: 'Identity',
    },
    async ({ body, request, reply }) => {
      const name = await guestNameFor(store, parseRequest(playerName, body.name));
      const { guestId } = await visitors.of(request, reply);
      const token = await visitors.tokens.issue({ name, guestId });
      return { token, expires_in: visitors.tokens.lifeSeconds, id: 0, name, guest: true };
    },
  );

  api.route(
    {
      ...post,
      path: '/api/refresh',
      summary: 'Spend a refresh token for a new pair of tokens',
      body: refreshToken,
      answer: 'Identity',
      refusals: { 401: 'The token is unknown, expired or already used.' },
    },
    async ({ body, request, reply }) => {
      const inCookie = body.refresh_token === undefined;
      const token = body.refresh_token ?? refreshCookieOf(request) ?? '';
      const { account, successor } = await rotateLogin(store, { token, inCookie }, settings.refreshSeconds);
      return grant(context, reply, account, successor, inCookie);
    },
  );

  api.route(
    { ...post, limited: false, path: '/api/logout', summary: 'End the login of a refresh token', body: refreshToken },
    async ({ body, request, reply }) => {
      await endLogin(store, body.refresh_token ?? refreshCookieOf(request) ?? '');
      clearRefreshCookie(reply);
    },
  );
}
