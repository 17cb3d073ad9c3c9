import { WireError } from '../../core/bits.ts';
import { decode } from '../../core/codec.ts';
import { RecordingError, readBlocks, type StoredBlock } from './blocks.ts';
import { type Header, header } from './format.ts';
import { SECONDS_PER_DAY, SEGMENT_SECONDS } from './track.ts';
import { inflateSegment } from './track-reader.ts';

/** A recording's file, opened. Its blocks are inflated only when they are played. */
export class Recording {
  readonly header: Header;
  readonly fileBytes: number;
  /** Each begins on the tick on which the one before it ends. There is at least one. */
  readonly segments: StoredBlock[] = [];
  /** What verifying needs: the world at the start, and the inputs of each segment. */
  readonly start: StoredBlock | undefined;
  readonly inputs: StoredBlock[];
  /** Words for the user if the file is cut or damaged. All that precedes that still plays. */
  readonly damage: string | undefined;

  /** Throws a `RecordingError` unless something in the file can be played. */
  constructor(file: Uint8Array) {
    const { blocks, damaged } = readBlocks(file);
    const ofKind = (kind: StoredBlock['kind']) => blocks.filter((block) => block.kind === kind);
    const fault = damaged ? 'damaged' : 'cut short';
    const tracks = ofKind('track');
    if (blocks[0]?.kind !== 'header' || tracks.length === 0) {
      throw new RecordingError(`The recording is ${fault} before its first moment.`);
    }
    this.fileBytes = file.length;
    this.header = readHeader(blocks[0]);
    const longest = SEGMENT_SECONDS * this.header.setting.tickRate;
    for (const block of tracks) {
      const follows = block.firstTick === (this.segments.at(-1) ?? blocks[0]).lastTick;
      if (!follows || block.lastTick < block.firstTick || block.lastTick > block.firstTick + longest) break;
      this.segments.push({ ...block, inflate: () => inflateSegment(block, this.header) });
    }
    if (this.segments.length === 0) throw new RecordingError('The recording is damaged before its first moment.');
    [this.start] = ofKind('start');
    this.inputs = ofKind('inputs');
    const lostTicks = this.segments.length < tracks.length;
    if (lostTicks || blocks.at(-1)?.kind !== 'end')
      this.damage = this.describe(lostTicks ? 'damaged' : fault, this.lastTick);
  }

  get firstTick(): number {
    return this.segments[0].firstTick;
  }

  get lastTick(): number {
    return this.segments[this.segments.length - 1].lastTick;
  }

  get seconds(): number {
    return this.secondsAt(this.lastTick);
  }

  /** In Unix seconds. */
  get startedAt(): number {
    return this.header.startedAt.days * SECONDS_PER_DAY + this.header.startedAt.seconds;
  }

  secondsAt(tick: number): number {
    return (tick - this.firstTick) / this.header.setting.tickRate;
  }

  describe(fault: 'damaged' | 'cut short', tick: number): string {
    return `The recording is ${fault} after ${this.secondsAt(tick).toFixed(1)} s (tick ${tick}).`;
  }
}

function readHeader(block: StoredBlock): Header {
  try {
    return decode(header, block.inflate());
  } catch (error) {
    if (error instanceof WireError) throw new RecordingError(`The recording's header is damaged: ${error.message}.`);
    throw error;
  }
}
