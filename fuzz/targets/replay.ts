import { deflateRawSync } from 'node:zlib';
import { ByteReader, ByteWriter } from '../../src/core/varints.ts';
import { type Block, frameBlock, RecordingError, SIGNATURE } from '../../src/shooter/replay/blocks.ts';
import { header, keyframe } from '../../src/shooter/replay/format.ts';
import { decodeState, encodeState } from '../../src/shooter/replay/inputs.ts';
import { Recording } from '../../src/shooter/replay/recording.ts';
import { Replay } from '../../src/shooter/replay/replay.ts';
import { verify } from '../../src/shooter/replay/verify.ts';
import type { Mutator } from '../mutator.ts';
import type { Target } from '../target.ts';
import { matches } from './shooter.ts';

/** Nearly all that a block may inflate to. */
const LONGEST_REPETITION = 30e6;

/** The lengths, the compression and the checksums are made to fit, so that a change reaches what lies behind them. */
function fileOf(mutator: Mutator, kinds: readonly Block['kind'][]): Uint8Array {
  const { random } = mutator;
  const blocks = [...random.pick(matches()).blocks];
  mutator.times(() => {
    const at = blocks.indexOf(random.pick(blocks.filter(({ kind }) => kinds.includes(kind))));
    const { raw, kind, ...ticks } = blocks[at];
    mutator.changes.push(`in block ${at}, ${kind}:`);
    if (random.chance(0.1)) blocks[at] = { raw, kind, ...mutator.value(ticks, true) };
    else blocks[at] = { ...blocks[at], raw: changed(mutator, blocks[at]) };
  });
  const file = Buffer.concat([SIGNATURE, ...blocks.map((block) => frameBlock(block, deflateRawSync(block.raw)))]);
  const bytes = random.chance(0.05) ? mutator.bytes(file) : file;
  mutator.size = bytes.length;
  return bytes;
}

function changed(mutator: Mutator, { kind, raw }: Block): Uint8Array {
  const most = mutator.random.chance(0.2) ? LONGEST_REPETITION : undefined;
  if (kind === 'header') return mutator.message(header, raw);
  try {
    if (kind === 'start') return most ? mutator.bytes(raw, most) : encodeState(mutator.value(decodeState(raw), true));
    const [reader, writer] = [new ByteReader(raw), new ByteWriter()];
    // An inputs block is one piece and a checksum, and a track is nothing but pieces.
    const pieces = [reader.piece()];
    while (kind === 'track' && !reader.done) pieces.push(reader.piece());
    const change = (piece: Uint8Array, at: number) =>
      kind === 'track' && at === 0 ? mutator.message(keyframe, piece) : mutator.bytes(piece, most);
    for (const piece of mutator.some(pieces, change)) writer.piece(piece);
    while (!reader.done) writer.unsigned(reader.unsigned());
    return writer.toBytes();
  } catch {
    // An earlier change has already broken this block.
    return raw;
  }
}

export const viewing: Target = {
  refusals: [RecordingError],
  prepare(mutator) {
    const file = fileOf(mutator, ['header', 'track']);
    return () => {
      const replay = new Replay(new Recording(file));
      const { viewer } = replay;
      Array.from(replay.events());
      for (let frames = 0; frames < 40; frames++) {
        replay.advance(200);
        viewer.followNext();
        viewer.look();
      }
      for (const share of [0.9, 0.2, 1]) {
        replay.seek(share * replay.duration);
        viewer.look();
      }
      return replay.damage === undefined;
    };
  },
};

export const verifying: Target = {
  refusals: [RecordingError],
  prepare(mutator) {
    const file = fileOf(mutator, ['header', 'start', 'track', 'inputs']);
    return () => verify(new Recording(file)).reached !== undefined;
  },
};
