import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { endianness } from 'node:os';
import ipaddr from 'ipaddr.js';

const TABLES = ['/proc/self/net/tcp', '/proc/self/net/tcp6'];
/** Gives both ends of a connection whose count of retransmissions, or of probes, is not 0. */
const UNANSWERED_ROW = /^ *\d+: (\w+:\w+ \w+:\w+) \w+ \S+ \S+ (?!0+ +\d+ +0 )/gm;

/** As the table writes it: in hexadecimal, each four bytes in the processor's own order. */
function endOf(address: string, port: number): string {
  const bytes = Buffer.from(ipaddr.parse(address.replace(/%.*/, '')).toByteArray());
  if (endianness() === 'LE') bytes.swap32();
  return `${bytes.toString('hex')}:${port.toString(16).padStart(4, '0')}`.toUpperCase();
}

/** The connections whose other end has not acknowledged what was last sent. Only Linux tells. */
export class UnansweredConnections {
  private readonly ends: ReadonlySet<string | undefined>;

  constructor(table: string) {
    this.ends = new Set(Array.from(table.matchAll(UNANSWERED_ROW), (row) => row[1]));
  }

  static async read(): Promise<UnansweredConnections> {
    const tables = TABLES.map((path) => readFile(path, 'latin1').catch(() => ''));
    return new UnansweredConnections((await Promise.all(tables)).join(''));
  }

  has(socket: Socket): boolean {
    if (this.ends.size === 0) return false;
    const { localAddress, localPort, remoteAddress, remotePort } = socket;
    if (!localAddress || !localPort || !remoteAddress || !remotePort) return false;
    return this.ends.has(`${endOf(localAddress, localPort)} ${endOf(remoteAddress, remotePort)}`);
  }
}
