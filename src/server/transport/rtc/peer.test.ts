import { expect, test, vi } from 'vitest';
import { Peer } from './peer.ts';

const unread = {
  queued: 0,
  getLabel: () => 'game',
  bufferedAmount: () => unread.queued,
  sendMessageBinary({ length }) {
    unread.queued += length;
  },
  onClosed() {},
  onMessage() {},
};

vi.mock('node-datachannel', () => ({
  PeerConnection: class {
    onDataChannel = (accept) => accept(unread);
    onStateChange() {}
    onGatheringStateChange() {}
    onLocalCandidate() {}
    setRemoteDescription() {}
    close() {}
  },
}));

test('a peer whose client reads nothing is closed before much is queued for it', () => {
  const reports = [];
  const peer = new Peer(1, ([kind]) => reports.push(kind));
  peer.answer('', {});
  for (let sent = 0; sent < 100; sent++) peer.send('game', new Uint8Array(100_000));
  expect(reports).toEqual(['open', 'closed']);
  expect(unread.queued).toBeLessThan(2e6);
});
