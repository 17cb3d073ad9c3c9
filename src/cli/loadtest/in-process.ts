import type { Seat } from '../../core/room.ts';
import { HostError } from '../../server/host-error.ts';
import { TickClock } from '../../server/rooms/tick-clock.ts';
import { findMap } from '../../server/shooter/maps.ts';
import { RecordingFile } from '../../server/shooter/recording-file.ts';
import { MODES } from '../../shooter/modes/index.ts';
import { Recorder } from '../../shooter/replay/recorder.ts';
import { Track } from '../../shooter/replay/track.ts';
import { LocalPlayer, type Tap } from '../../shooter/room/local-player.ts';
import { DEFAULT_ROOM_OPTIONS } from '../../shooter/room/options.ts';
import { ShooterRoom } from '../../shooter/room/room.ts';
import { canHost, hasTeams } from '../../shooter/rules/mode.ts';
import { Terrain } from '../../shooter/rules/terrain.ts';
import { botName, type Load, type LoadOptions, pilotsOf } from './load.ts';
import type { Tally } from './tally.ts';

/**
 * One room on the real clock. The bots play just before each tick, where a server reads its sockets.
 * A tick's time runs from decoding the inputs to queueing the last frame.
 */
export async function loadInProcess(options: LoadOptions, tally: Tally): Promise<Load> {
  const { bots, tick: tickRate, snapshot: snapshotRate, aoi: aoiRadius } = options;
  const room = new ShooterRoom(
    { ...DEFAULT_ROOM_OPTIONS, ...(await gameOf(options)), capacity: bots, tickRate, snapshotRate, aoiRadius },
    options.seed,
  );

  const inbox: { seat: Seat; bytes: Uint8Array }[] = [];
  const pilotOf = pilotsOf(options, tally);
  const players = Array.from({ length: bots }, (_, index) => {
    const seat = room.join({ name: botName(index) });
    const tap: Tap = {
      received: (length) => tally.received(length),
      send(bytes) {
        tally.sent(bytes.length);
        inbox.push({ seat, bytes });
      },
    };
    return new LocalPlayer(seat, pilotOf(index), { tap });
  });

  const recording = options.replay === undefined ? undefined : record(room, options.replay);
  let clock: TickClock;
  const failed = new Promise<never>((_, reject) => {
    recording?.written.catch(reject);
    clock = new TickClock(tickRate, () => {
      for (const player of players) {
        if (player.droppedFor) reject(new HostError(`the room dropped a bot: ${player.droppedFor}`));
        else player.advance((room.world.tick * 1000) / tickRate);
      }

      const startedAt = performance.now();
      for (const { seat, bytes } of inbox) seat.message(bytes);
      room.advance();
      tally.ticked(performance.now() - startedAt);
      inbox.length = 0;
    });
  });
  return {
    failed,
    async stop() {
      clock.stop();
      const checksum = recording?.recorder.finish();
      await recording?.written;
      return checksum;
    },
  };
}

async function gameOf({ mode: id = 'ffa', teams = false, map: name = 'classic' }: LoadOptions) {
  const mode = MODES[id];
  const map = await findMap(name);
  if (!canHost(new Terrain(map), mode)) throw new HostError(`${map.name} lacks the objectives of ${mode.name}`);
  if (teams && !hasTeams(mode, teams)) throw new HostError(`${mode.name} is never played in teams`);
  return { mode, teams, map };
}

function record(room: ShooterRoom, path: string) {
  const file = new RecordingFile(path);
  const written = file.done.catch((error: Error) => {
    throw new HostError(`cannot record to ${path}: ${error.message}`);
  });
  return { recorder: new Recorder(new Track(room), file.write, Math.floor(Date.now() / 1000)), written };
}
