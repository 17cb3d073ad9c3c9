import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** Some proxies write the port too: `203.0.113.7:4711` or `[2001:db8::1]:4711`. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** Whom a request is counted against. */
export function clientAddressOf(request: IncomingMessage, header: string | undefined): string {
  return subscriberOf(forwardedAddressOf(request, header) ?? request.socket.remoteAddress);
}

/** Only the header's last entry counts: our own proxy added it, and the client may have written the rest. */
export function forwardedAddressOf({ headers }: IncomingMessage, header: string | undefined): string | undefined {
  const last = header && String(headers[header]).split(',').pop()?.trim().replace(WITH_PORT, '$1$2');
  return last && ipaddr.isValid(last) ? last : undefined;
}

/** An IPv4 address, or an IPv6 /64, since one subscriber holds a whole one. */
export function subscriberOf(text: string | undefined): string {
  if (!text) return 'unknown';
  // Node ends a link-local address with the name of its interface, and the parser throws on one such as `br-lan`.
  const address = ipaddr.process(text.split('%')[0]);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
