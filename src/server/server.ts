import { openAccounts } from './accounts/accounts.ts';
import { Visitors } from './accounts/visitors.ts';
import { watchDisk } from './disk.ts';
import { hostDungeon } from './dungeon/host.ts';
import { Headroom } from './fleet/headroom.ts';
import { givenBerth, openFleet } from './fleet/open.ts';
import { Api } from './http/api.ts';
import { createApp } from './http/app.ts';
import { listen, type ServerUrls, urlsOf } from './listening.ts';
import type { Log } from './log.ts';
import { Door } from './rooms/door.ts';
import { Hub } from './rooms/hub.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';
import { hostShooter } from './shooter/host.ts';
import { openStore } from './store/open.ts';
import { Teardown } from './teardown.ts';
import { reportToPrimary } from './telemetry/channel.ts';
import { Overview, probeOf } from './telemetry/overview.ts';
import { newProcessMetrics } from './telemetry/process-metrics.ts';
import { addMetricsRoute } from './telemetry/public-route.ts';
import { measureServer } from './telemetry/server-metrics.ts';
import { ReadCoalescer } from './transport/coalescing.ts';
import { acceptSockets } from './transport/socket-server.ts';

/** In choosing where a new room goes, a room weighs as much as this many players: about the bots that fill it. */
const ROOM_WEIGHT = 8;

export interface RunningServer extends ServerUrls {
  readonly services: Services;
  /** Of this process alone. */
  readonly overview: Overview;
  /** Seats nobody any more, and resolves when the matches in play have ended, or after `seconds`. Then call `close`. */
  drain(seconds: number): Promise<void>;
  /** Stops accepting, tells every player why, and resolves when the last connection has gone. */
  close(): Promise<void>;
}

export async function startServer(settings: Settings, log: Log): Promise<RunningServer> {
  const teardown = new Teardown();
  try {
    return await openToPlayers(await openServices(settings, log, teardown), teardown);
  } catch (error) {
    await teardown.run().catch((err) => log.error({ err }, 'a part did not stop'));
    throw error;
  }
}

async function openServices(settings: Settings, log: Log, teardown: Teardown): Promise<Services> {
  const traced = settings.otlpEnabled || settings.tracesInLog;
  const tracing = traced ? new (await import('./telemetry/tracing.ts')).Tracing(settings, log) : undefined;
  teardown.add('services', () => tracing?.close());
  const store = await openStore(settings, tracing?.queried);
  teardown.add('store', () => store.destroy());
  const fleet = await openFleet(settings, log);
  teardown.add('services', () => fleet.leave());
  const app = await createApp(settings, log);
  teardown.add('services', () => app.close());
  tracing?.watchApi(app);

  const hub = new Hub(settings.tickRate, (unique) => fleet.ownId(unique), log);
  const visitors = new Visitors(store, settings);
  const api = new Api({ app, store, fleet, settings }, visitors);
  const basics = { app, api, hub, fleet, store, settings, tracing, metrics: newProcessMetrics(), log };
  const accounts = await openAccounts(basics, visitors);
  teardown.add('services', () => accounts.close());
  return { ...basics, accounts, door: new Door(hub, fleet, accounts, settings) };
}

async function openToPlayers(services: Services, teardown: Teardown): Promise<RunningServer> {
  const { app, hub, fleet, settings, log } = services;
  for (const host of [hostShooter, hostDungeon]) {
    const game = await host(services);
    teardown.add('games', () => game.close());
  }
  // A node that has lost its database or Redis stays ready: its matches go on, and the others have lost them too.
  app.get('/readyz', (_request, reply) => (hub.draining ? reply.code(503).send('draining') : 'ok'));
  const overview = await oversee(services);
  await app.ready();

  const { server } = app;
  const coalescer = new ReadCoalescer(() => hub.nextTickAt);
  const dropSockets = acceptSockets(services, coalescer);
  await listen(server, settings.address, 'Change ARENA_ADDR.');
  server.on('error', (err) => log.error({ err }, 'cannot accept a connection'));
  const closed = new Promise((resolve) => server.once('close', resolve));
  const farewell = () => (fleet.roster.members.some(({ node }) => node !== fleet.berth.node) ? 'moved' : 'shutdown');
  const headroom = new Headroom(() => coalescer.restedMs);
  // First, since it may make the room that the others need.
  teardown.add('rooms', watchDisk(services));
  teardown.add('rooms', measureServer(services, headroom));
  teardown.add('rooms', () => {
    server.close();
    server.closeAllConnections();
    hub.close(farewell());
    dropSockets();
    headroom.stop();
  });
  teardown.add('games', () => closed);

  const urls = urlsOf(server);
  fleet.describe = () => ({
    url: settings.nodeUrl ?? urls.lanUrls[0] ?? urls.url,
    willing: !hub.draining && (hub.rooms.size === 0 || 100 * headroom.busy <= settings.maxBusyPercent),
    load: hub.seatCount + ROOM_WEIGHT * hub.rooms.size,
  });
  await fleet.enter();
  return {
    ...urls,
    services,
    overview,
    async drain(seconds) {
      await Promise.all([hub.drain(seconds, farewell), fleet.announce()]);
    },
    close: () => teardown.run(),
  };
}

/** Makes this process's metrics known to its primary if it has one, and those of its node to the public route. */
async function oversee(services: Services): Promise<Overview> {
  const { worker } = services.fleet.berth;
  const probe = probeOf(services.metrics);
  const overview = new Overview();
  overview.workers.set(worker, probe);
  const scrape = givenBerth() ? await reportToPrimary(worker, probe, services.log) : () => overview.scrape();
  addMetricsRoute(services, scrape);
  return overview;
}
