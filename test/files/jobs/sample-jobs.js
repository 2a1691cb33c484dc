import { getPriority } from 'node:os';
import { threadId } from 'node:worker_threads';
import { defineJob } from '../../../server/dist/files/workers/job.js';
import { badInput } from '../../../server/dist/support/refusal.js';

defineJob(import.meta.url, (what) => {
  if (what === 'refuse') throw badInput('file', 'That will not do.');
  if (what === 'throw') throw new TypeError('A bug');
  if (what === 'exit') process.exit(3);
  if (what === 'priority') return getPriority();
  if (what === 'hang') for (;;);
  for (const kept = []; what === 'fill';) kept.push(new Array(50_000).fill(0.5));
  return threadId;
});
