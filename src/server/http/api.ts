import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { authorize, type Caller } from '../accounts/access.ts';
import type { Visitors } from '../accounts/visitors.ts';
import type { Allowance } from '../fleet/fleet.ts';
import { clientAddressOf } from '../limits/client-address.ts';
import { allowsOrigin, Refusal, tooManyAttempts } from '../limits/gate.ts';
import type { Services } from '../services.ts';
import type { Answers } from './answers.ts';
import { parseRequest } from './parse.ts';
import { type Route, statusOf } from './route.ts';

const ANSWER_TIMEOUT_MS = 30_000;

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type AnswerOf<A> = A extends keyof Answers ? z.output<Answers[A]> : A extends z.ZodType ? z.output<A> : unknown;

interface Call<R extends Route> {
  readonly params: Parsed<R['params']>;
  readonly query: Parsed<R['query']>;
  readonly body: Parsed<R['body']>;
  readonly caller: Caller<R['access']>;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
}

export class Api {
  readonly #services: Pick<Services, 'app' | 'store' | 'settings'>;
  readonly #visitors: Visitors;
  readonly #allowance: Allowance;
  readonly #routes: Route[] = [];
  readonly #callers = new WeakMap<FastifyRequest, unknown>();

  constructor(services: Pick<Services, 'app' | 'store' | 'settings' | 'fleet'>, visitors: Visitors) {
    this.#services = services;
    this.#visitors = visitors;
    this.#allowance = services.fleet.allowance(
      'auth',
      services.settings.authBurst,
      services.settings.authWindowSeconds,
    );

    let document: Promise<string> | undefined;
    services.app.get('/api/openapi.json', (_request, reply) => {
      document ??= import('./openapi.ts').then(({ describe }) => JSON.stringify(describe(this.#routes)));
      reply.type('application/json');
      return document;
    });
  }

  route<const R extends Route>(route: R, handle: (call: Call<R>) => Promise<AnswerOf<R['answer']>>): void {
    this.#routes.push(route);
    this.#services.app.route({
      method: route.method,
      url: route.path,
      // Before the body is read, so that a malformed one counts against the allowance and tells a stranger nothing.
      onRequest: async (request, reply) => {
        reply.header('Cache-Control', 'no-store');
        await this.#screen(route, request);
        this.#callers.set(request, await authorize(route.access, request, this.#visitors, this.#services.store));
      },
      handler: async (request, reply) => {
        // The request is whole, so the silence from here on is the server's own.
        request.raw.socket.setTimeout(ANSWER_TIMEOUT_MS);
        const [params, query, body] = (['params', 'query', 'body'] as const).map(
          (part) => route[part] && parseRequest(route[part], request[part]),
        );
        const answer = await handle({
          params,
          query,
          body,
          caller: this.#callers.get(request),
          request,
          reply,
        } as Call<R>);
        return reply.code(statusOf(route)).send(route.answer && answer);
      },
    });
  }

  async #screen({ method, limited }: Route, { raw }: FastifyRequest): Promise<void> {
    const { settings } = this.#services;
    if (method === 'POST' && !allowsOrigin(raw, settings)) {
      throw new Refusal(403, 'This server does not accept requests from other sites.');
    }
    if (!limited) return;
    const wait = await this.#allowance.take(clientAddressOf(raw, settings.authAddressHeader ?? settings.addressHeader));
    if (wait > 0) throw tooManyAttempts(wait);
  }
}
