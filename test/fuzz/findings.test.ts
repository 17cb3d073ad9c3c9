/** What fuzzing has found, each as the smallest input that shows it. */
import { describe, expect, test } from 'vitest';
import { ByteWriter } from '../../src/core/varints.ts';
import { Recording } from '../../src/shooter/replay/recording.ts';
import { Replay } from '../../src/shooter/replay/replay.ts';
import { verify } from '../../src/shooter/replay/verify.ts';
import { Evening, fileOf } from '../support/venue.ts';

describe('a recording', () => {
  const evening = new Evening({ matchSeconds: 6, botFill: 2 });
  evening.join({ name: 'Ann' });
  evening.run(7);
  const [blocks] = evening.recordings;
  const withFirst = (kind, change) => {
    const first = blocks.find((block) => block.kind === kind);
    return new Recording(
      fileOf(blocks.map((block) => (block === first ? { ...block, raw: change(block.raw) } : block))),
    );
  };
  const piecesOf = (...pieces) => {
    const writer = new ByteWriter();
    for (const piece of pieces) writer.piece(piece);
    return writer.toBytes();
  };
  const repeated = (bytes, times) => Buffer.alloc(bytes.length * times, Buffer.from(bytes));

  test.each([
    ['inputs', [], [0, 0, 0], /player 0 has more inputs than time allows/],
    ['benchings', [], [8, 10], /player 0 has more inputs than time allows/],
    ['joins and leaves', [20, 6], [4, 6], /more joins than the file has room for/],
  ])('with millions of %s in one tick is given up at once', (_, first, calls, cause) => {
    const flood = Buffer.concat([Buffer.from(first), repeated(calls, 1e6)]);
    expect(verify(withFirst('inputs', () => piecesOf(flood))).problem).toMatch(cause);
  });

  test('whose first state has millions of numbers is not read to its end', () => {
    const swollen = (raw) => Buffer.concat([raw, Buffer.alloc(5e6)]);
    expect(verify(withFirst('start', swollen)).problem).toMatch(/the state is larger than any world's/);
  });

  test('with thousands of unreadable segments can be sought in', () => {
    const track = blocks.find(({ kind }) => kind === 'track');
    const garbled = Array.from({ length: 8000 }, (_, at) => {
      const firstTick = track.lastTick + at;
      return { kind: 'track', firstTick, lastTick: firstTick + 1, raw: new Uint8Array(0) };
    });
    const replay = new Replay(new Recording(fileOf([blocks[0], track, ...garbled])));
    replay.seek(replay.duration);
    expect([replay.position, replay.damage]).toEqual([5, expect.stringMatching(/damaged after 5.0 s/)]);
  });
});
