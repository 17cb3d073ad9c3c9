/** What can be read without a seat. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Content, lookOf } from '../../dungeon/content/content.ts';
import { bestiaryFor } from '../../dungeon/room/beasts.ts';
import { ownerOf } from '../accounts/holdings.ts';
import { existingAccount } from '../accounts/records.ts';
import { idAsText, limit } from '../http/fields.ts';
import type { Services } from '../services.ts';
import * as answers from './answers.ts';
import { foesOf } from './bestiary.ts';
import { dailyOf, today } from './daily.ts';
import { ownersOf } from './owners.ts';
import { recordsOf } from './records.ts';

const get = { method: 'GET', access: 'open' } as const;
const paged = { ...get, query: z.object({ limit: limit(20), before: idAsText.optional() }), answer: answers.records };

export function declareRecordRoutes({ api, accounts, store }: Services, content: Content): void {
  const ownersFor = async ({ request, reply }: { request: FastifyRequest; reply: FastifyReply }) =>
    ownersOf(await accounts.visitorOf(request, reply));

  api.route(
    { ...get, path: '/api/dungeon/classes', summary: 'The classes of hero', answer: answers.classes },
    async () => ({
      classes: content.classes.rows.map((row) => {
        const { id, name, text, hp, attack, defence } = row;
        return { id, name, look: lookOf(row), text, hp, attack, defence };
      }),
    }),
  );

  api.route(
    {
      ...get,
      path: '/api/dungeon/daily',
      summary: "A day's dungeon leaderboard, and your attempt",
      query: z.object({ day: answers.day.optional().describe('In UTC. Absent: today.'), limit: limit(20) }),
      answer: answers.daily,
    },
    async (call) => dailyOf(store, call.query.day ?? today(), await ownersFor(call), call.query.limit),
  );

  api.route(
    { ...paged, path: '/api/dungeon/records', summary: 'Summaries of your finished dungeon runs, latest first' },
    async (call) => ({ records: await recordsOf(store, await ownersFor(call), call.query) }),
  );

  api.route(
    {
      ...paged,
      path: '/api/players/:id/dungeon-records',
      summary: "Summaries of an account's finished dungeon runs, latest first",
      params: z.object({ id: idAsText }),
      refusals: { 404: 'There is no such account.' },
    },
    async ({ params, query }) => {
      const { id } = await existingAccount(store, params.id);
      return { records: await recordsOf(store, [ownerOf({ accountId: id })], query) };
    },
  );

  api.route(
    {
      ...get,
      path: '/api/dungeon/bestiary',
      summary: 'Every kind of monster, with the facts of those that you have met',
      answer: answers.bestiary,
    },
    async (call) => ({ beasts: bestiaryFor(content, await foesOf(store, await ownersFor(call))) }),
  );
}
