import { decodeUpload, type Upload } from '../../files/file.ts';
import { defineJob } from '../../files/workers/job.ts';
import { pack, unpack } from '../../files/workers/packed.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { type ReadOptions, readResults, type ResultsFile } from './read-results.ts';

const READ_RESULTS = defineJob(import.meta.url, async (upload: Upload, options: ReadOptions) => {
  const file = await readResults(decodeUpload(upload), options);
  return { ...file, results: await pack(file.results), problems: await pack(file.problems) };
});

/** `readResults` in a worker. */
export async function readResultsUpload(
  workers: WorkerPool,
  owner: string,
  upload: Upload,
  options: ReadOptions,
): Promise<ResultsFile> {
  const file = await workers.run(owner, READ_RESULTS, upload, options);
  return { ...file, results: await unpack(file.results), problems: await unpack(file.problems) };
}
