import { once } from 'node:events';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { networkHosts } from '../../server/src/api/transport/network.ts';
import { adapter, ON_A_LAPTOP } from '../support/adapters.ts';
import { useServer } from '../support/server.ts';

const QUERY = '{ serverInfo { publicUrl networkAddresses { adapter } } }';
const ALL = ['Wi-Fi', 'Ethernet', 'Tailscale'].map((adapter) => ({ adapter }));

const server = useServer(ON_A_LAPTOP);
const urlAt = (host) => server.url.replace('127.0.0.1', host);

async function ask(host, headers) {
  const url = `${urlAt(host)}/graphql?query=${encodeURIComponent(QUERY)}`;
  const [response] = await once(get(url, { headers, localAddress: '127.0.0.1' }), 'response');
  return (await json(response)).data.serverInfo;
}

test.each([
  ['Tailscale', adapter('100.101.102.103')],
  ['VMware Network Adapter VMnet8', adapter('192.168.80.1')],
  ['vEthernet (WSL (Hyper-V firewall))', adapter('172.20.16.1')],
  ['Ethernet 2', adapter('192.168.56.2', { mac: '0a:00:27:00:00:0c' })],
  ['Office', adapter('10.8.0.6', { mac: '00:00:00:00:00:00' })],
  ['Ethernet 3', adapter('10.8.0.6', { netmask: '255.255.255.255' })],
  ['Local Area Connection* 10', adapter('192.168.137.1')],
  ['ZeroTier One [8056c2e21c000001]', adapter('10.147.17.5')],
  ['docker0', adapter('172.17.0.1')],
  ['utun4', adapter('10.2.0.2')],
])('the adapter %s comes after a real one of any name', (other, entries) => {
  for (const real of ['Wi-Fi', 'WLAN', 'Ethernet', 'イーサネット', 'en0', 'wlp3s0']) {
    const hosts = networkHosts({ [other]: entries, [real]: adapter('192.168.1.23') });
    expect(hosts.map(({ adapter }) => adapter)).toEqual([real, other]);
  }
});

test('loopback, and an adapter that got no address, are never offered', () => {
  expect(networkHosts({ lo: adapter('127.0.0.1'), 'Wi-Fi': adapter('169.254.3.4') })).toEqual([]);
});

test("the machine's own dashboard is told every address, on both transports", async () => {
  const info = { publicUrl: urlAt('192.168.1.23'), networkAddresses: ALL };
  expect(await ask('127.0.0.1', { origin: server.url })).toEqual(info);
  const guest = await server.guest('Ann');
  expect(await guest.request(QUERY, {}, 'socket')).toEqual({ serverInfo: info });
});

test('another device is told only the address that it has reached', async () => {
  expect(await ask('127.0.0.2')).toEqual({ publicUrl: urlAt('127.0.0.2'), networkAddresses: [] });
});

test.each([
  ["another site's page", { origin: 'https://example.org' }],
  ['a name that leads to this machine', { host: 'example.org' }],
  ['a proxy on this machine', { 'x-forwarded-for': '203.0.113.9' }],
])('a request by way of %s is told no list', async (_way, headers) => {
  expect((await ask('127.0.0.1', headers)).networkAddresses).toEqual([]);
});

test('a public address leaves nothing to choose', async () => {
  const publicUrl = 'https://games.example.org';
  server.settings = { ...server.settings, publicUrl };
  await server.restart();
  expect(await ask('127.0.0.1')).toEqual({ publicUrl, networkAddresses: [] });
});
