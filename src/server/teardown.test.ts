import { expect, test } from 'vitest';
import { Teardown } from './teardown.ts';

test('a part that fails to stop keeps no other from saving', async () => {
  const stopped = [];
  const teardown = new Teardown();
  teardown.add('store', () => stopped.push('store'));
  teardown.add('rooms', () => {
    throw new Error('read-only file system');
  });
  teardown.add('rooms', () => stopped.push('rooms'));
  teardown.add('games', () => new Promise(setImmediate).then(() => stopped.push('games')));
  await expect(teardown.run()).rejects.toThrow('read-only file system');
  expect(stopped).toEqual(['rooms', 'games', 'store']);
});
