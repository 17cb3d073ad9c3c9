import { randomBytes } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { MAX_NAME_CHARACTERS, type Ticket } from '../../core/room.ts';
import { Gate, Refusal } from '../limits/gate.ts';
import type { Hub } from '../rooms/hub.ts';
import type { Settings } from '../settings.ts';

const DEFAULT_NAME = 'player';
/** Controls, line breaks, broken pairs, and the marks that reverse the text around a name. */
const DISRUPTIVE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Bidi_Control}]/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}]/u;

const joinRequest = z.strictObject({
  name: z
    .string('A name must be text.')
    .trim()
    .normalize()
    .optional()
    .transform((name) => name || DEFAULT_NAME)
    .refine((name) => [...name].length <= MAX_NAME_CHARACTERS, `A name has at most ${MAX_NAME_CHARACTERS} characters.`)
    .refine((name) => !DISRUPTIVE.test(name), 'A name cannot hold control characters.')
    .refine((name) => VISIBLE.test(name), 'A name needs a visible character.'),
});

/** `POST /api/join` reserves a seat and says where to connect. */
export function addJoinRoute(app: FastifyInstance, hub: Hub, settings: Settings): void {
  const gate = new Gate(settings);
  // Names this process without telling players the machine's name.
  const node = randomBytes(4).toString('hex');

  app.post('/api/join', (request): Ticket => {
    const { data: identity, error } = joinRequest.safeParse(request.body ?? {});
    if (error) throw new Refusal(400, error.issues[0].message);
    const session = hub.reserve(identity, gate.admit(request.raw));
    if (!session) throw new Refusal(503, 'The server is full. Try again in a little while.');
    return { url: `ws?${new URLSearchParams({ node, worker: '0', room: session.room.id })}`, token: session.token };
  });
}
