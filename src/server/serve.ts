import { closeSync } from 'node:fs';
import { readEnvironment } from './environment.ts';
import { checkFleetSettings, givenBerth, newNodeId } from './fleet/open.ts';
import { Primary } from './fleet/primary.ts';
import { tellPrimary } from './fleet/worker-channel.ts';
import { HostError } from './host-error.ts';
import type { ServerUrls } from './listening.ts';
import { createLog, type Log } from './log.ts';
import { readSettings, type Settings, unknownVariables } from './settings.ts';
import { overseeWorkers } from './telemetry/channel.ts';
import { openPrivateListener } from './telemetry/private-listener.ts';

const SHUTDOWN_GRACE_SECONDS = 5;
/** Beyond a match's length, for its result to be seen and for a match that had only just been joined. */
const DRAIN_MARGIN_SECONDS = 30;

/** Runs the server as a process: settings from the environment, logs on standard output, until a signal ends it. */
export async function serve(): Promise<void> {
  const environment = readEnvironment();
  const settings = readSettings(environment);
  checkFleetSettings(settings);
  const log = createLog(settings.logLevel);
  const berth = givenBerth();
  if (berth) return serveAsWorker(settings, log.child({ worker: berth.worker }));

  const greet = ({ url, lanUrls }: ServerUrls) => {
    for (const variable of unknownVariables(environment)) log.warn({ variable }, 'this variable is not a setting');
    log.info({ url, lanUrls }, 'listening');
    const friends = lanUrls.map((lanUrl) => `  Same network:  ${lanUrl}\n`);
    console.error(`\n  Arena is running.\n\n  Play here:     ${settings.publicUrl ?? url}\n${friends.join('')}`);
  };
  await (settings.workers > 1 ? serveAsPrimary : serveRooms)(settings, log, greet);
  log.info('stopped');
}

/** Closing the terminal is as good as Ctrl-C. That reaches npm too, which passes it on, so the handlers stay for repeats. */
function hearSignals() {
  const heard = (signal: NodeJS.Signals) => new Promise<NodeJS.Signals>((resolve) => process.on(signal, resolve));
  // As it exits, Node aborts if it cannot reset a terminal that has gone, but passes over a closed descriptor.
  process.once('SIGHUP', () => process.once('exit', () => [0, 1, 2].map(closeSync)));
  const interrupted = Promise.race([heard('SIGINT'), heard('SIGHUP')]);
  return { interrupted, signalled: Promise.race([interrupted, heard('SIGTERM')]) };
}

async function serveRooms(settings: Settings, log: Log, listening: (urls: ServerUrls) => void): Promise<void> {
  const { interrupted, signalled } = hearSignals();
  const server = await (await import('./server.ts')).startServer(settings, log);
  if (!givenBerth()) {
    await openPrivateListener(settings, server.overview, log).catch(async (error) => {
      await server.close();
      throw error;
    });
  }
  listening({ url: server.url, lanUrls: server.lanUrls });

  const signal = await signalled;
  log.info({ signal }, 'shutting down');
  const { drainSeconds = settings.redisUrl ? settings.matchSeconds + DRAIN_MARGIN_SECONDS : 0 } = settings;
  if (signal === 'SIGTERM' && drainSeconds > 0) await Promise.race([server.drain(drainSeconds), interrupted]);
  setTimeout(() => {
    log.error({ seconds: SHUTDOWN_GRACE_SECONDS }, 'the shutdown takes too long, and is cut short');
    process.exit(1);
  }, 1000 * SHUTDOWN_GRACE_SECONDS).unref();
  await server.close();
}

async function serveAsPrimary(settings: Settings, log: Log, listening: (urls: ServerUrls) => void): Promise<void> {
  const { interrupted, signalled } = hearSignals();
  const primary = new Primary(newNodeId(), settings.workers, log);
  await openPrivateListener(settings, overseeWorkers(log), log);
  listening(await primary.start());
  const signal = await signalled;
  if (signal === 'SIGTERM') void interrupted.then(() => primary.stop('SIGINT'));
  if (!(await primary.stop(signal))) process.exitCode = 1;
}

async function serveAsWorker(settings: Settings, log: Log): Promise<void> {
  try {
    await serveRooms(settings, log, (urls) => tellPrimary({ kind: 'listening', urls }));
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    // The primary says it, once for all workers.
    await tellPrimary({ kind: 'failed', message: error.message });
    process.exitCode = 1;
  }
  // The channel to the primary would keep this process alive.
  log.flush(() => process.exit());
}
