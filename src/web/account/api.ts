import { PAGE_HEADER } from '../../core/accounts.ts';
import { retold } from '../shell/language.ts';
import { UNREACHABLE } from '../shell/seat.ts';
import { forgetSession, type Grant, heldSession, holdDetails, holdGrant, type User } from './session.ts';

const TIMEOUT_MS = 10_000;
const RENEW_WITHIN_MS = 30_000;
const RENEW_TRIES = 4;

/** The message is for the player, in their language. `status` is 0 when no answer came. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly headers: Headers | undefined;

  constructor(message: string, response?: Response) {
    super(retold(message));
    this.status = response?.status ?? 0;
    this.headers = response?.headers;
  }
}

/** Calls `api/PATH` as whoever is logged in: a POST if there is a body, else a GET. Throws an `ApiError`. */
export async function callApi<Answer = void>(path: string, body?: object): Promise<Answer> {
  const session = heldSession();
  if (session && session.expiresAt - Date.now() < RENEW_WITHIN_MS) {
    await renew().catch((error) => {
      if (session.expiresAt <= Date.now()) throw error;
    });
  }
  const token = heldSession()?.token;
  try {
    return await send(path, body, token);
  } catch (error) {
    // The header tells a refused token from a wrong password.
    if (!token || !(error as ApiError).headers?.has('WWW-Authenticate')) throw error;
    await renew();
    return send(path, body, heldSession()?.token);
  }
}

/** Brings `currentUser` up to date. Until that works, what was last known stands. */
export async function reloadUser(): Promise<void> {
  if (heldSession()) await callApi<User>('me').then(holdDetails, () => {});
}

export async function logOut(): Promise<void> {
  await send('logout', {});
  forgetSession();
}

let renewal: Promise<void> | undefined;

function renew(): Promise<void> {
  renewal ??= rotate().finally(() => {
    renewal = undefined;
  });
  return renewal;
}

/** Tabs share the cookie and may spend it at the same moment. One wins, and the others are told to wait for its news. */
async function rotate(): Promise<void> {
  const stale = heldSession()?.token;
  for (let tries = 1; heldSession()?.token === stale; tries++) {
    try {
      const grant = await send<Grant>('refresh', {});
      // A logout meanwhile stands.
      if (heldSession()) holdGrant(grant);
      return;
    } catch (error) {
      const { status, headers } = error as ApiError;
      const waitSeconds = Number(headers?.get('Retry-After'));
      if (status !== 401 || (waitSeconds && tries === RENEW_TRIES)) throw error;
      if (waitSeconds) await new Promise((resume) => setTimeout(resume, waitSeconds * 1000));
      else if (heldSession()?.token === stale) forgetSession();
    }
  }
}

async function send<Answer>(path: string, body: object | undefined, token?: string): Promise<Answer> {
  let response: Response;
  let answer: Answer & { error?: string };
  try {
    response = await fetch(`api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        [PAGE_HEADER]: '1',
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      // The new cookie must arrive even if the player leaves the page meanwhile, since the old one is spent.
      keepalive: path === 'refresh',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = JSON.parse((await response.text()) || '{}');
  } catch {
    throw new ApiError(UNREACHABLE);
  }
  if (!response.ok) throw new ApiError(answer.error ?? UNREACHABLE, response);
  return answer;
}
