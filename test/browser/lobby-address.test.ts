import { test } from '@jest/globals';
import { ON_A_LAPTOP } from '../support/adapters.ts';
import { checkPage, describeInBrowser, useBrowser } from '../support/browser.ts';
import { openDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

describeInBrowser('the address in the lobby', () => {
  const server = useServer(ON_A_LAPTOP);
  const browser = useBrowser(server);
  const qrCodeFor = (page, host) => page.getByLabel(`QR code for http://${host}:`).waitFor();

  test("the host picks another of the laptop's networks, and the TV's tab follows", async () => {
    const mia = await server.guest('Mia');
    const { id } = await openDistraction([mia], {});
    const page = await browser.open(`/play/?game=${id}`, { as: mia, size: 'phone' });
    await qrCodeFor(page, '192.168.1.23');
    await checkPage(page, 'lobby-address');

    const tv = await page.context().newPage();
    await tv.setViewportSize({ width: 1280, height: 720 });
    await tv.goto(`/tv/?code=${await page.locator('[data-code]').getAttribute('data-code')}`);
    await qrCodeFor(tv, '192.168.1.23');
    await checkPage(tv, 'lobby-address-tv');

    await page.getByLabel('Network').selectOption({ label: '100.101.102.103 (Tailscale)' });
    await qrCodeFor(page, '100.101.102.103');
    await qrCodeFor(tv, '100.101.102.103');
    await page.reload();
    await qrCodeFor(page, '100.101.102.103');
  });
});
