import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Settings } from '../../settings.ts';
import { UserError } from '../../support/user-error.ts';
import { type Adapters, networkHosts } from './network.ts';

export interface NetworkAddress {
  /** The operating system's name for the network, such as Wi-Fi. */
  readonly adapter: string;
  readonly host: string;
  readonly url: string;
}

export interface Addresses {
  /** For this machine. */
  readonly url: string;
  /** For other devices, the likeliest first. Empty while the server is bound to loopback. */
  readonly networkAddresses: readonly NetworkAddress[];
}

function urlFor(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function explain(error: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is already in use on ${host}. Choose another with --port.`;
  if (error.code === 'EACCES')
    return `This user may not open port ${port}. Choose another with --port.`;
  return `Cannot listen on the host ${host} (${error.code}). Give --host an address of this machine.`;
}

export async function listen(
  server: Server,
  settings: Settings,
  adapters: Adapters = networkInterfaces(),
): Promise<Addresses> {
  try {
    await once(server.listen(settings.port, settings.host), 'listening');
  } catch (error) {
    throw new UserError(explain(error as NodeJS.ErrnoException, settings));
  }
  const { address, port } = server.address() as AddressInfo;
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const isLoopback = address === '::1' || address.startsWith('127.');
  const bound = isLoopback ? [] : [{ adapter: settings.host, host: address }];
  return {
    url: urlFor(isEverywhere ? '127.0.0.1' : address, port),
    networkAddresses: (isEverywhere ? networkHosts(adapters) : bound).map((each) => ({
      ...each,
      url: urlFor(each.host, port),
    })),
  };
}
