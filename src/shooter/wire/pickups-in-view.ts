/** A spot's state is sent only in view: a pickup that vanished far away would tell where someone stands. */
import { type BitReader, type BitWriter, WireError } from '../../core/bits.ts';
import { integer } from '../../core/codec.ts';
import type { Table } from '../../core/table.ts';
import { EMPTY_SPOT, PICKUPS } from '../rules/pickups.ts';
import type { Player } from '../rules/player.ts';
import type { Broadcast } from './broadcast.ts';

const pickupKind = integer(EMPTY_SPOT, PICKUPS.length - 1);

/** `told` holds, for each spot, the kind that the viewer last heard of. */
export function writePickups(writer: BitWriter, { world, layout }: Broadcast, viewer: Player, told: Table): void {
  const row = told.startOf(viewer.id);
  for (let at = 0; at < told.width; at++) {
    const { x, y, kind } = world.pickupSpots[at];
    if (!layout.sees(viewer, x, y) || kind === told.cells[row + at]) continue;
    told.cells[row + at] = kind;
    writer.flag(true);
    writer.count(at);
    pickupKind.write(writer, kind);
  }
  writer.flag(false);
}

export function readPickups(reader: BitReader, told: number[]): void {
  while (reader.flag()) {
    const at = reader.count();
    if (at >= told.length) throw new WireError('an unknown pickup spot changes');
    told[at] = pickupKind.read(reader);
  }
}
