import { fork } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { createLog } from '../../log.ts';
import { PeerProcess } from './peer-process.ts';

vi.mock('node:child_process', () => ({ fork: vi.fn() }));

test('offers are turned down for a while when there is no memory for the process', () => {
  vi.mocked(fork).mockImplementation(() => {
    throw new Error('spawn ENOMEM');
  });
  const peers = new PeerProcess(createLog('silent'));
  expect([peers.answer('', {}, {}), peers.answer('', {}, {})]).toEqual([undefined, undefined]);
  expect(fork).toHaveBeenCalledOnce();
});
