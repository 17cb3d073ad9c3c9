import { format } from 'node:util';
import { Client } from '@colyseus/sdk';
import { botName } from '../../src/cli/loadtest/load.ts';
import { Random } from '../../src/core/random.ts';
import { LoadBot } from '../../src/shooter/bots/load-bot.ts';
import { idleCommand } from '../../src/shooter/rules/body.ts';
import { Flight } from '../../src/shooter/rules/flight.ts';
import { startPeerClients } from '../sockets/peer-clients.ts';
import {
  angleOf,
  COMMAND_BYTES,
  INPUT_BYTES,
  INPUT_MESSAGE,
  inReach,
  kindOf,
  packCommand,
  playerOf,
  ROOM_NAME,
  stepsFlown,
  TICK_RATE,
  weaponOf,
  xOf,
  yOf,
} from './packing.mjs';
import { State } from './state.mjs';

// The SDK only logs a patch that it cannot decode, and goes on with a wrong state.
console.error = console.warn = (...complaint) => {
  process.stderr.write(format(...complaint));
  process.exit(1);
};

const flight = new Flight();

/** Flies each decoded shot on, so the count is right only if their lines arrived right. */
function shotsInSight({ shots, tick }, { position }) {
  let count = 0;
  shots?.forEach(({ origin, course, impact }) => {
    if (impact) return;
    flight.setCourse(angleOf(course), weaponOf(course), TICK_RATE);
    const steps = stepsFlown(course, tick);
    if (inReach(xOf(position), yOf(position), xOf(origin) + steps * flight.stepX, yOf(origin) + steps * flight.stepY))
      count++;
  });
  return count;
}

export function startClients({ url, bots, seed }) {
  return startPeerClients(bots, async (index, tally, fail) => {
    const room = await new Client(url).joinOrCreate(ROOM_NAME, { name: botName(index) }, State);
    room.reconnection.enabled = false;
    room.onLeave((code) => fail(new Error(`a client was disconnected: ${code}`)));
    room.onError((code, message) => fail(new Error(`a client failed: ${code} ${message}`)));
    room.onStateChange((state) => {
      const [{ id }] = state.owns.values();
      let deaths = 0;
      for (const event of state.events) if (kindOf(event) === 'kill' && playerOf(event) === id) deaths++;
      tally.received(state.avatars.size, shotsInSight(state, state.avatars.get(String(id))), deaths);
    });

    const bot = new LoadBot(new Random(seed, index + 1));
    const command = idleCommand();
    const packet = Buffer.alloc(INPUT_BYTES);
    return () => {
      for (let at = 0; at < INPUT_BYTES; at += COMMAND_BYTES) {
        bot.sample(command);
        packet.writeUIntLE(packCommand(command), at, COMMAND_BYTES);
      }
      room.sendBytes(INPUT_MESSAGE, packet);
    };
  });
}
