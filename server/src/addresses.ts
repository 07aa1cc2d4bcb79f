import type { IncomingMessage } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Options } from './options.js';

/** One household has a whole /64 of IPv6 addresses, so that is what limits count. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = new URL(`http://[${plain}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

/** Where a request comes from. Only what trusted proxies appended to X-Forwarded-For is believed. */
export function clientAddress(request: IncomingMessage, trustedProxies: number): string {
  const hops = trustedProxies ? String(request.headers['x-forwarded-for'] ?? '').split(',') : [];
  const hop = (hops.at(-trustedProxies) ?? hops[0] ?? '').trim();
  // Some proxies add the port.
  const forwarded = hop.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  return networkOf(isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? ''));
}

/** The list binds pages only: a program sends no origin, or any it likes. */
export function isOriginAllowed({ headers }: IncomingMessage, { allowedOrigins, publicUrl }: Options): boolean {
  const origin = headers.origin?.toLowerCase();
  if (allowedOrigins.length === 0 || origin === undefined) return true;
  const url = URL.parse(origin);
  if (url && (url.host === headers.host?.toLowerCase() || origin === URL.parse(publicUrl)?.origin)) return true;
  return allowedOrigins.includes(origin) || (!!url && allowedOrigins.includes(`${url.protocol}//*`));
}

export interface Addresses {
  /** For a browser on this machine. */
  readonly local: string;
  /** For other devices. */
  readonly network: readonly string[];
}

export function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  if (address === '127.0.0.1' || address === '::1') return { local: urlOf('localhost'), network: [] };
  if (address.startsWith('127.')) return { local: urlOf(address), network: [] };
  if (address !== '0.0.0.0' && address !== '::') return { local: urlOf(address), network: [urlOf(address)] };
  const usable = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ internal, family, scopeid }) => !internal && (family === 'IPv4' || (address === '::' && !scopeid)));
  return { local: urlOf('localhost'), network: usable.map((each) => urlOf(each.address)) };
}
