/** One entry of `os.networkInterfaces()`. */
export function adapter(address, { mac = 'a4:c3:f0:12:34:56', netmask = '255.255.255.0' } = {}) {
  return [{ address, mac, netmask, family: 'IPv4', internal: address === '127.0.0.1' }];
}

/** Options for a server on a laptop with three networks. 127.0.0.2 is one that a test can reach. */
export const ON_A_LAPTOP = {
  settings: { host: '0.0.0.0' },
  adapters: {
    Tailscale: adapter('100.101.102.103'),
    Ethernet: adapter('127.0.0.2'),
    'Wi-Fi': adapter('192.168.1.23'),
  },
};
