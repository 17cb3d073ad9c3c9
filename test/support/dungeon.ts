import { DungeonClient } from '../../src/dungeon/index.ts';
import { until } from './server.ts';
import { openSocket } from './socket-player.ts';

/** A real client on a real socket, in the seat of an `Admission`. */
export async function delve(server, { ticket }) {
  const { socket, closed } = await openSocket(server, { path: ticket.url });
  const events = [];
  const client = new DungeonClient((event) => events.push(event));
  socket.on(
    'message',
    client.connect((bytes) => socket.send(bytes)),
  );
  socket.send(ticket.token);
  const beat = setInterval(() => client.heartbeat(), 1000);
  socket.once('close', () => clearInterval(beat));
  await until(() => client.hero || client.ending);
  return { client, events, socket, closed };
}

/** Gives an order, and waits until its whole queue has been carried out. */
export async function carryOut({ client }, order) {
  order(client);
  await until(() => !client.advance() && !client.busy);
}

/** From the village, where a run begins, to the first floor. */
export async function goBelow(player) {
  while (player.client.scene.depth === 0) await carryOut(player, (client) => client.descend());
}
