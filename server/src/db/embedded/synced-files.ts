import { fdatasyncSync, fsyncSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { cannotSyncFolders } from '../../support/sync.ts';

type Options = Partial<PGlite['Module']>;

interface Stream {
  readonly path: string;
  /** The operating system's file descriptor. */
  readonly nfd: number;
  readonly node: { readonly isFolder: boolean };
}

/** The parts of Emscripten's file system for Node that its types leave out. */
interface HostFiles {
  /** Runs a call to Node, and turns its error into one for Postgres. */
  tryFSOperation: <T>(call: () => T) => T;
  stream_ops: { fsync?: (stream: Stream) => number };
}

const WAL_SEGMENT = /\/pg_wal\/[0-9A-F]{24}$/;
const DISK_PROBLEMS = ['ENOSPC', 'EDQUOT', 'EIO', 'EROFS', 'EACCES', 'EPERM', 'EBUSY', 'EMFILE'];

function sync({ nfd, node }: Stream): void {
  if (!node.isFolder) return fdatasyncSync(nfd);
  try {
    fsyncSync(nfd);
  } catch (error) {
    if (!cannotSyncFolders(error)) throw error;
  }
}

/** PGlite's file system, which by itself answers Postgres's `fsync` without doing anything. */
export class SyncedFiles extends NodeFS {
  /** The last refusal of the operating system, since whoever reads this last cleared it. */
  diskProblem: NodeJS.ErrnoException | null = null;
  /** The segments of the write-ahead log that were synced, likewise. */
  readonly walSegments = new Set<string>();

  override async init(pglite: PGlite, options: Options): Promise<{ emscriptenOpts: Options }> {
    const mend = ({ NODEFS }: { NODEFS: HostFiles }): void => this.mend(NODEFS);
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), mend] });
  }

  private mend(files: HostFiles): void {
    const { tryFSOperation } = files;
    files.tryFSOperation = (call) => tryFSOperation(() => this.notingProblems(call));
    files.stream_ops.fsync = (stream) => {
      files.tryFSOperation(() => sync(stream));
      if (WAL_SEGMENT.test(stream.path)) this.walSegments.add(stream.path);
      return 0;
    };
  }

  private notingProblems<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      const problem = error as NodeJS.ErrnoException;
      if (DISK_PROBLEMS.includes(problem.code ?? '')) this.diskProblem = problem;
      throw error;
    }
  }
}
