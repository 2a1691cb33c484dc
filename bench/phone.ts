import { type Browser, chromium } from 'playwright-core';
import { findChromium } from '../test/support/chromium.js';
import type { Venue } from './contenders.ts';
import { post, signInAsGuest } from './load/graphql.ts';
import { type Spread, spreadOf } from './numbers.ts';
import { ServerProcess } from './server-process.ts';

/** On loopback's own address a browser asks for Brotli, which it does not on a home network. */
const HOST = 'game-night.test';
const FLAGS = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'];
const PHONES = 5;
const CPU_SLOWDOWN = 4;
const BYTES_PER_MEGABIT = 125_000;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6 * BYTES_PER_MEGABIT,
  uploadThroughput: 0.75 * BYTES_PER_MEGABIT,
};

interface Waits {
  readonly formSeconds: number;
  readonly seatSeconds: number;
}

async function join(browser: Browser, address: string, name: string): Promise<Waits> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
  });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  const scannedAt = performance.now();
  await page.goto(address, { waitUntil: 'commit' });
  await page.getByLabel('Your name').fill(name);
  const typedAt = performance.now();
  await page.getByRole('button', { name: 'Take a seat' }).click();
  await page.getByRole('heading', { name: 'You’re in!' }).waitFor();
  const seatedAt = performance.now();
  await context.close();
  return { formSeconds: (typedAt - scannedAt) / 1000, seatSeconds: (seatedAt - typedAt) / 1000 };
}

/** How long new phones, slow and on a slow network, wait for the form and then for their seat. */
export async function measurePhone({ postgres }: Venue): Promise<Record<keyof Waits, Spread>> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('The phone part needs Chromium.');
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  let server: ServerProcess | undefined;
  try {
    server = await ServerProcess.recallNight(['--database-url', await postgres.newDatabase()]);
    const { token } = await signInAsGuest(server.url, 'Host');
    const create = 'mutation { result: createDistractionGame { code } }';
    const { code } = await post<{ code: string }>(server.url, token, create);
    const address = `http://${HOST}:${new URL(server.url).port}/join/?code=${code}`;
    const waits: Waits[] = [];
    while (waits.length < PHONES) waits.push(await join(browser, address, `Guest ${waits.length}`));
    return {
      formSeconds: spreadOf(waits.map((each) => each.formSeconds)),
      seatSeconds: spreadOf(waits.map((each) => each.seatSeconds)),
    };
  } finally {
    await browser.close();
    await server?.stop();
  }
}
