import { hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Header } from './format.ts';
import { BackupReader } from './reader.ts';

/**
 * These change by themselves: with a start that finds no admin, or a screen that is left on. Backups
 * of such days would push out those of days on which something happened.
 */
const IGNORED_TABLES = ['admin_links', 'instances', 'presences'];

export interface CheckedBackup {
  readonly header: Header;
  /** The same for two backups of the same rows, in whatever order they lie. */
  readonly fingerprint: string;
}

/** Reads a backup to its end, and fails unless it is whole. */
export async function checkBackup(file: string, signal?: AbortSignal): Promise<CheckedBackup> {
  const source = createReadStream(file, { signal });
  try {
    const reader = new BackupReader(source, file);
    const header = await reader.header();
    let sum = 0n;
    for (const table of header.tables) {
      for await (const rows of reader.batches(table)) {
        if (IGNORED_TABLES.includes(table.name)) continue;
        for (const row of rows)
          sum += BigInt(`0x${hash('sha256', table.name + JSON.stringify(row))}`);
      }
    }
    await reader.finish();
    return { header, fingerprint: `${header.migrations.join()} ${sum}` };
  } finally {
    source.destroy();
  }
}
