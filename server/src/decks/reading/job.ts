import { decodeUpload, type Upload } from '../../files/file.ts';
import { defineJob } from '../../files/workers/job.ts';
import { pack, unpack } from '../../files/workers/packed.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { type DeckFile, readDeckFile, type ReadingChoices } from './read-deck-file.ts';

const READ_DECK = defineJob(import.meta.url, async (upload: Upload, choices: ReadingChoices) => {
  const file = readDeckFile(decodeUpload(upload), choices);
  return { ...file, cards: await pack(file.cards), skipped: await pack(file.skipped) };
});

/** `readDeckFile` in a worker. */
export async function readDeckUpload(
  workers: WorkerPool,
  owner: string,
  upload: Upload,
  choices: ReadingChoices,
): Promise<DeckFile> {
  const file = await workers.run(owner, READ_DECK, upload, choices);
  return { ...file, cards: await unpack(file.cards), skipped: await unpack(file.skipped) };
}
