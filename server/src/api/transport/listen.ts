import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Settings } from '../../settings.ts';
import { UserError } from '../../support/user-error.ts';

export interface Addresses {
  /** For this machine. */
  readonly url: string;
  /** For other devices, the likeliest first. Empty while the server is bound to loopback. */
  readonly networkUrls: readonly string[];
}

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|utun|tailscale|wg)/;

function urlFor(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** This machine's IPv4 addresses, with those of containers and tunnels last. */
export function networkHosts(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

function explain(error: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is already in use on ${host}. Choose another with --port.`;
  if (error.code === 'EACCES')
    return `This user may not open port ${port}. Choose another with --port.`;
  return `Cannot listen on the host ${host} (${error.code}). Give --host an address of this machine.`;
}

export async function listen(server: Server, settings: Settings): Promise<Addresses> {
  try {
    await once(server.listen(settings.port, settings.host), 'listening');
  } catch (error) {
    throw new UserError(explain(error as NodeJS.ErrnoException, settings));
  }
  const { address, port } = server.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') {
    return {
      url: urlFor('127.0.0.1', port),
      networkUrls: networkHosts().map((host) => urlFor(host, port)),
    };
  }
  const url = urlFor(address, port);
  return { url, networkUrls: address === '::1' || address.startsWith('127.') ? [] : [url] };
}
