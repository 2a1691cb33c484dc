import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Mounts a file system on a new folder, which takes root on Linux: `{ folder, unmount }`. */
export function mount(...args) {
  const folder = mkdtempSync(join(tmpdir(), 'recall-night-mount-'));
  try {
    execFileSync('mount', [...args, folder], { stdio: 'pipe' });
  } catch (error) {
    rmdirSync(folder);
    throw error;
  }
  return {
    folder,
    unmount() {
      execFileSync('umount', [folder]);
      rmdirSync(folder);
    },
  };
}

export function smallDisk(megabytes) {
  return mount('-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs');
}

/** Null if `mountOne` works on this machine. */
export function whyCannotMount(mountOne) {
  try {
    mountOne().unmount();
    return null;
  } catch (error) {
    const [reason] = String(error.stderr || error.message).split('\n');
    return `This machine refuses the mount: ${reason.replace(/\S*recall-night-mount-\S* ?/, '')}`;
  }
}
