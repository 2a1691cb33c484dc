import { lookup } from 'node:dns/promises';
import { connect, isIP, type Socket } from 'node:net';

/** The server's only way out, passed in so that tests reach no other host. */
export interface Network {
  /** Every address that a name has. */
  resolve(hostname: string): Promise<string[]>;
  /** Opens a connection to one of these very addresses, and looks no name up. */
  connect(addresses: readonly string[], port: number): Socket;
}

export const systemNetwork: Network = {
  resolve: async (hostname) =>
    (await lookup(hostname, { all: true })).map(({ address }) => address),

  // Node races IPv6 against IPv4 only for a name, so it gets one that stands for the addresses.
  connect: (addresses, port) =>
    connect({
      host: 'checked.invalid',
      port,
      autoSelectFamily: true,
      lookup: (_name, _options, answer) => {
        const entries = addresses.map((address) => ({ address, family: isIP(address) }));
        // Later, as a real lookup would, so that a failure finds its listener.
        setImmediate(answer, null, entries);
      },
    }),
};
