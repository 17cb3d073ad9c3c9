// What the sockets alone cost: Arena's packets, with no game behind them.
import { WebSocketServer } from 'ws';

const SNAPSHOT_RATE = 20;
const SNAPSHOT = Buffer.alloc(38);

const [host, port] = process.argv.slice(2);
const server = new WebSocketServer({ host, port: Number(port) });
server.on('connection', (socket) => socket.on('message', () => {}));
setInterval(() => {
  for (const socket of server.clients) socket.send(SNAPSHOT);
}, 1000 / SNAPSHOT_RATE);
