import { existsSync, statfsSync } from 'node:fs';

const FOLDER = '/dev/shm';
/** A whole run's databases take about a third of this. A container often has only 64 MB. */
const WANTED_BYTES = 6 * 2 ** 30;

/** A folder that lies in memory and has ample room, or undefined. */
export function memoryFolder() {
  if (!existsSync(FOLDER)) return undefined;
  const { bavail, bsize } = statfsSync(FOLDER);
  return bavail * bsize >= WANTED_BYTES ? FOLDER : undefined;
}
