import { execFileSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mount } from '../../support/mounts.ts';

// The file system writes nothing for its own reasons: no journal timer, and no care for renames.
const MOUNT_OPTIONS = 'loop,commit=600,noauto_da_alloc';

/**
 * An ext4 file system in an image file. What programs have written but not synced is in memory and
 * not in the image, so a copy of the image is what a disk would hold after a power cut.
 */
export class StagedDisk {
  constructor() {
    this.home = mkdtempSync(join(tmpdir(), 'recall-night-disk-'));
    this.image = join(this.home, 'image');
    try {
      const eager = 'lazy_itable_init=0,lazy_journal_init=0';
      execFileSync('mkfs.ext4', ['-q', '-b', '4096', '-E', eager, this.image, '400M'], {
        stdio: 'pipe',
      });
      this.mounted = mount('-o', MOUNT_OPTIONS, this.image);
    } catch (error) {
      rmSync(this.home, { recursive: true });
      throw error;
    }
  }

  /** It is another after each cut. */
  path(...names) {
    return join(this.mounted.folder, ...names);
  }

  sync() {
    execFileSync('sync', ['--file-system', this.path()]);
  }

  /** Kills the command, and goes on with only what had reached the disk. */
  async cutPower(command) {
    await command.stop('SIGKILL');
    const copy = `${this.image}.copy`;
    const changedAt = () => statSync(this.image, { bigint: true }).mtimeNs;
    // A write during the copying would make an image that no moment ever had.
    for (let before = null; before !== changedAt();) {
      before = changedAt();
      execFileSync('cp', ['--sparse=always', this.image, copy]);
    }
    this.mounted.unmount();
    this.mounted = null;
    renameSync(copy, this.image);
    this.mounted = mount('-o', MOUNT_OPTIONS, this.image);
  }

  unmount() {
    this.mounted?.unmount();
    this.mounted = null;
    rmSync(this.home, { recursive: true, force: true });
  }
}
