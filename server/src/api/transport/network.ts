import type { IncomingMessage } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';
import ipaddr from 'ipaddr.js';

export type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

const WIRELESS_NAME = /^(wl|wi-?fi|wireless)/i;
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|lx[cd]br|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|ipsec)|virtual|vmware|hyper-v|tailscale|zerotier|hamachi|wireguard|nordlynx|mullvad|warp|vpn|bluetooth|loopback/i;
// Windows calls many of these just "Ethernet 2". In order: a tunnel, which has no hardware address,
// VirtualBox, VMware, Hyper-V, Parallels and Docker.
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0|00:15:5d|00:1c:42:00|02:42)/i;

/** Lower is likelier to be the network that the room's phones are on. */
function rankOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
  const doubts = [
    isVirtual || netmask === '255.255.255.255',
    !WIRELESS_NAME.test(name),
    ipaddr.parse(address).range() !== 'private',
    // A machine is the first address of a network that it made up for itself.
    address.endsWith('.1'),
  ];
  return doubts.reduce((rank, isSo) => rank * 2 + Number(isSo), 0);
}

/** This machine's IPv4 addresses, the likeliest first. */
export function networkHosts(adapters: Adapters): { adapter: string; host: string }[] {
  return Object.entries(adapters)
    .flatMap(([adapter, entries = []]) => entries.map((entry) => ({ adapter, entry })))
    .filter(
      ({ entry: { family, internal, address } }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => rankOf(a.adapter, a.entry) - rankOf(b.adapter, b.entry))
    .map(({ adapter, entry }) => ({ adapter, host: entry.address }));
}

/** How a request reached the server. */
export interface Arrival {
  /** The address of this machine that it was sent to. */
  readonly host: string;
  /** It is from this very machine, and neither passed on by a proxy nor sent by another site's page. */
  readonly isLocal: boolean;
  /** What the caller calls this server, as https://games.example. Give it back to nobody else. */
  readonly origin: string;
}

export function arrivalOf({ headers, socket }: IncomingMessage): Arrival {
  const host = (socket.localAddress ?? '').replace('::ffff:', '');
  const { origin, host: named = '' } = headers;
  const isLocal =
    socket.remoteAddress === socket.localAddress &&
    ['localhost', '[::1]', host].includes(named.replace(/:\d+$/, '')) &&
    (origin === undefined || origin === `http://${named}`) &&
    (headers['x-forwarded-for'] ?? headers.forwarded ?? headers.via) === undefined;
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  return { host, isLocal, origin: `${scheme}://${named || `${host}:${socket.localPort}`}` };
}
