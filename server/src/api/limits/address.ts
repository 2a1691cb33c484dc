import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** One network has a whole /64 of IPv6 to choose from, so that is what counts as its address. */
function networkOf(text: string): string | null {
  const host = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text)?.slice(1).join('') ?? text;
  if (!ipaddr.isValid(host)) return null;
  const address = ipaddr.process(host);
  return address instanceof ipaddr.IPv6
    ? `${ipaddr.IPv6.networkAddressFromCIDR(`${address.toString()}/64`).toString()}/64`
    : address.toString();
}

/** Each proxy adds its own client to X-Forwarded-For. What stands before those is anyone's claim. */
export function addressOf({ headers, socket }: IncomingMessage, proxyCount: number): string {
  if (proxyCount > 0) {
    const [client = ''] = String(headers['x-forwarded-for']).split(',').slice(-proxyCount);
    const forwarded = networkOf(client.trim());
    if (forwarded) return forwarded;
  }
  const direct = socket.remoteAddress ?? '';
  return socket.remoteFamily === 'IPv4' ? direct : (networkOf(direct) ?? direct);
}
