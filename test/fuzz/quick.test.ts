import { afterAll, expect, test } from 'vitest';
import { Runner } from '../../fuzz/runner.ts';
import { TARGETS } from '../../fuzz/targets.ts';

/** These play what they accept, or take long over it, and so get fewer inputs. */
const SLOW = /shooter|replay|map|tiled|dungeon|save|pack/;

const runner = new Runner();
afterAll(() => runner.close());

test.each(Object.keys(TARGETS))(
  '%s takes or refuses each mutation, and takes some',
  async (target) => {
    const most = target === 'dungeon-up' || target === 'pack-play' ? 5 : SLOW.test(target) ? 30 : 150;
    const { accepted, findings } = await runner.run(target, 1, (inputs) => inputs < most);
    expect(findings).toEqual([]);
    expect(accepted).toBeGreaterThan(0);
  },
  300_000,
);
