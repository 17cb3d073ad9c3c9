/** The process that holds every WebRTC peer, so that a crash of the native library leaves the rooms running. */
import { setSctpSettings } from 'node-datachannel';
import type { Order, Report } from './orders.ts';
import { Peer } from './peer.ts';

// Longer than the gap between frames, so that SCTP's acknowledgements ride with them instead of going alone.
setSctpSettings({ delayedSackTime: 100 });

const peers = new Map<number, Peer>();
let reports: Report[] = [];

function report(news: Report): void {
  if (news[0] === 'closed') peers.delete(news[1]);
  if (reports.push(news) === 1) setImmediate(flush);
}

function flush(): void {
  // A failure means that the server has gone, which `disconnect` deals with.
  process.send?.(reports, () => {});
  reports = [];
}

process.on('message', (orders: Order[]) => {
  for (const order of orders) {
    if (order[0] === 'answer') peers.set(order[1], new Peer(order[1], report));
    const peer = peers.get(order[1]);
    if (order[0] === 'game' || order[0] === 'state') peer?.send(order[0], order[2]);
    else if (order[0] === 'answer') peer?.answer(order[2], order[3]);
    else peer?.[order[0]]();
  }
});

// A terminal's signals reach this process too, and the server still needs it to tell the players.
for (const signal of ['SIGINT', 'SIGHUP', 'SIGTERM']) process.on(signal, () => {});
// The library crashes or hangs in an orderly exit.
const end = () => process.kill(process.pid, 'SIGKILL');
process.on('disconnect', end);
if (!process.connected) end();
