import { once } from 'node:events';
import { openAccounts } from './accounts/accounts.ts';
import { Visitors } from './accounts/visitors.ts';
import { watchDisk } from './disk.ts';
import { hostDungeon } from './dungeon/host.ts';
import type { Fleet } from './fleet/fleet.ts';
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
import { reportToPrimary } from './telemetry/channel.ts';
import { Overview, probeOf } from './telemetry/overview.ts';
import { newProcessMetrics } from './telemetry/process-metrics.ts';
import { addMetricsRoute } from './telemetry/public-route.ts';
import { measureServer } from './telemetry/server-metrics.ts';
import { ReadCoalescer } from './transport/coalescing.ts';
import { acceptSockets } from './transport/socket-server.ts';

/** In choosing where a new room goes, a room weighs as much as this many players: about the bots that fill it. */
const ROOM_WEIGHT = 8;

interface Closable {
  close(): Promise<unknown>;
}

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
  const traced = settings.otlpEnabled || settings.tracesInLog;
  const tracing = traced ? new (await import('./telemetry/tracing.ts')).Tracing(settings, log) : undefined;
  const store = await openStore(settings, tracing?.queried);
  let fleet: Fleet | undefined;
  const started: Closable[] = [];
  try {
    fleet = await openFleet(settings, log);
    return await startOn({ store, fleet, settings, tracing, metrics: newProcessMetrics(), log }, started);
  } catch (error) {
    for (const part of started.reverse()) await part.close();
    await fleet?.leave();
    await store.destroy();
    throw error;
  }
}

/** Adds to `started` each part that works in the background, which a failure later on must stop. */
async function startOn(
  base: Omit<Services, 'app' | 'api' | 'hub' | 'door' | 'accounts'>,
  started: Closable[],
): Promise<RunningServer> {
  const { store, fleet, settings, tracing, metrics, log } = base;
  const hub = new Hub(settings.tickRate, (unique) => fleet.ownId(unique), log);
  const app = await createApp(settings, log);
  tracing?.watchApi(app);
  const visitors = new Visitors(store, settings);
  const basics = { ...base, app, api: new Api({ ...base, app }, visitors), hub };
  const start = async <Part extends Closable>(opening: Promise<Part>) => {
    started.push(await opening);
    return opening;
  };
  const accounts = await start(openAccounts(basics, visitors));
  const services = { ...basics, accounts, door: new Door(hub, fleet, accounts, settings) };
  const games = [await start(hostShooter(services)), await start(hostDungeon(services))];
  // A node that has lost its database or Redis stays ready: its matches go on, and the others have lost them too.
  app.get('/readyz', (_request, reply) => (hub.draining ? reply.code(503).send('draining') : 'ok'));
  const probe = probeOf(metrics);
  const overview = new Overview();
  overview.workers.set(fleet.berth.worker, probe);
  const scrape = givenBerth() ? await reportToPrimary(fleet.berth.worker, probe, log) : () => overview.scrape();
  addMetricsRoute(services, scrape);
  await app.ready();

  const { server } = app;
  const coalescer = new ReadCoalescer(() => hub.nextTickAt);
  const dropSockets = acceptSockets(services, coalescer);
  await listen(server, settings.address);
  server.on('error', (err) => log.error({ err }, 'cannot accept a connection'));

  const urls = urlsOf(server);
  const headroom = new Headroom(() => coalescer.restedMs);
  const stopMeasuring = measureServer(services, headroom);
  const spendReserve = watchDisk(services);
  fleet.describe = () => ({
    url: settings.nodeUrl ?? urls.lanUrls[0] ?? urls.url,
    willing: !hub.draining && (hub.rooms.size === 0 || 100 * headroom.busy <= settings.maxBusyPercent),
    load: hub.seatCount + ROOM_WEIGHT * hub.rooms.size,
  });
  await fleet.enter();
  const farewell = () => (fleet.roster.members.some(({ node }) => node !== fleet.berth.node) ? 'moved' : 'shutdown');

  return {
    ...urls,
    services,
    overview,
    async drain(seconds) {
      await Promise.all([hub.drain(seconds, farewell), fleet.announce()]);
    },
    async close() {
      spendReserve();
      const closed = once(server, 'close');
      server.close();
      server.closeAllConnections();
      hub.close(farewell());
      dropSockets();
      headroom.stop();
      stopMeasuring();
      // Before leaving the fleet, so that nobody loads a dungeon that is still being saved.
      await Promise.all([closed, ...games.map((game) => game.close())]);
      await Promise.all([fleet.leave(), accounts.close(), tracing?.close()]);
      await app.close();
      await store.destroy();
    },
  };
}
