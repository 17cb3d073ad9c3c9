import { IncomingMessage } from 'node:http';

/**
 * Node hands every request whose `upgrade` is true to the socket server, and Node 20 has no option to choose. Java's
 * client and `curl --http2` offer an upgrade to HTTP/2 with ordinary requests, which must reach their routes.
 */
export class Http1Request extends IncomingMessage {
  /** Only declared, because the base constructor sets it before this class could have a field. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    // Only an upgrade stops the parser, which would else go through all that was read from a connection that is cut.
    if (this.socket?.destroyed) return true;
    return this.offersUpgrade && this.headers.upgrade !== 'h2c';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
