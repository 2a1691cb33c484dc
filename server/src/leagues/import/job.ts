import { checkFileSize, decodeUpload, type Upload } from '../../files/file.ts';
import { defineJob } from '../../files/workers/job.ts';
import { pack, unpack } from '../../files/workers/packed.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { sum } from '../../support/collections.ts';
import type { LeagueFacts, ReadChoices } from './interpreter.ts';
import { readResults, type ResultsFile } from './read-results.ts';

const READ_RESULTS = defineJob(
  import.meta.url,
  async (uploads: readonly Upload[], league: LeagueFacts, choices: ReadChoices) => {
    const files = uploads.map(decodeUpload);
    checkFileSize(sum(files.map(({ bytes }) => bytes.length)));
    const read = readResults(files, league, choices);
    return {
      ...read,
      results: await pack(read.results),
      points: await pack(read.points),
      problems: await pack(read.problems),
      leftOut: await pack(read.leftOut),
    };
  },
);

/** `readResults` in a worker. */
export async function readResultsUploads(
  workers: WorkerPool,
  owner: string,
  ...args: [uploads: readonly Upload[], league: LeagueFacts, choices: ReadChoices]
): Promise<ResultsFile> {
  const read = await workers.run(owner, READ_RESULTS, ...args);
  return {
    ...read,
    results: await unpack(read.results),
    points: await unpack(read.points),
    problems: await unpack(read.problems),
    leftOut: await unpack(read.leftOut),
  };
}
