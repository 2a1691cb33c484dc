import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { newAdmin } from '../support/accounts.ts';
import { checkPage, describeInBrowser, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';

const HOUR = 60 * 60_000;

describeInBrowser("the admin page's backups", () => {
  const backupDir = join(tmpdir(), `recall-night-test-backups-${process.pid}`);
  const server = useServer({ settings: { backupDir } });
  const browser = useBrowser(server);
  afterAll(() => rmSync(backupDir, { recursive: true, force: true }));

  test('show the last one, and a warning while they fail', async () => {
    const page = await browser.open('/admin/', { as: await newAdmin(server), size: 'phone' });
    await page.getByText('No backup has been taken yet').waitFor();

    await server.clock.advance(HOUR);
    await page.reload();
    await page.getByText(/Last backup: 1\d Jan 2027.*\(\d+ KB\)/).waitFor();
    expect(await page.getByText('backup failed').count()).toBe(0);
    await checkPage(page, 'admin-last-backup');

    rmSync(backupDir, { recursive: true });
    writeFileSync(backupDir, 'in the way');
    await server.clock.advance(HOUR);
    await page.reload();
    await page.getByRole('alert').getByText(`Cannot use the folder ${backupDir}`).waitFor();
    await checkPage(page, 'admin-backup-failed');
  });
});
