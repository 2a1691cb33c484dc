import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path inside the checkout or the installed package. Source and build lie equally deep. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(`../../../${relativePath}`, import.meta.url));
}

export const VERSION = (
  JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }
).version;
