import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { badInput } from '../../support/refusal.ts';
import { cleanText } from '../../support/text.ts';

export const MAX_WEBHOOK_URL_LENGTH = 2000;

export const PRIVATE_ADDRESS =
  'That address is on a private network, which this server reaches only if it is started with --allow-private-webhooks.';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
/** A network with only IPv6 reaches IPv4 by these, which end in the IPv4 address. */
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** False for private, loopback, link-local and every other special range. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

/** With no brackets around an IPv6 address, and no dot at the end of a name. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, '');
}

/** Refuses what can be seen to be wrong. A name is looked up, and checked, at each sending. */
export function checkUrl(text: string, allowsPrivate: boolean): URL {
  const url = URL.parse(cleanText('url', text, { maxLength: MAX_WEBHOOK_URL_LENGTH }));
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw badInput('url', 'Give the whole address, which starts with https:// or http://.');
  }
  const host = hostOf(url);
  const isPrivate = isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost$/.test(host);
  if (isPrivate && !allowsPrivate) throw badInput('url', PRIVATE_ADDRESS);
  url.hash = '';
  return url;
}

/** Enough to tell webhooks apart. Whoever has all of a chat's address can post to its channel. */
export function hintOf(text: string): string {
  const { host, pathname, search } = new URL(text);
  const rest = pathname.slice(1) + search;
  if (rest === '') return host;
  return `${host}/…${pathname.length > 16 ? pathname.slice(-4) : ''}`;
}
