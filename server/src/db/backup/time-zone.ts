import type { PoolClient } from 'pg';
import { UserError } from '../../support/user-error.ts';
import type { Header } from './format.ts';

const CORRECTION = '20261226001000_correct_shifted_times';

/** Tells the migration that corrects the times of 0.1.0 which zone shifted those of this backup. */
export async function stateTimeZone(
  client: PoolClient,
  zone: string,
  { migrations }: Header,
  backupName: string,
): Promise<void> {
  if (migrations.includes(CORRECTION)) {
    throw new UserError(`${backupName} needs no --time-zone: that is for backups made by 0.1.0.`);
  }
  // An unknown zone fails here, before any work is done.
  await client.query(
    "SELECT now() AT TIME ZONE $1, set_config('recall_night.backup_time_zone', $1, true)",
    [zone],
  );
}
