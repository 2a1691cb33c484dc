/** Work that a worker thread can do. Its arguments and its result are copied, so they are plain data. */
export interface Job<Args extends unknown[], Result> {
  readonly moduleUrl: string;
  /** Its place among the jobs of its module. */
  readonly index: number;
  readonly work: (...args: Args) => Result | Promise<Result>;
}

const jobsByModule = new Map<string, Job<never, unknown>[]>();

/**
 * At the top level of any module: `const READ = defineJob(import.meta.url, read)`. Then
 * `workers.run(owner, READ, ...args)` calls `read` in a worker, and throws the refusals that it throws.
 */
export function defineJob<Args extends unknown[], Result>(
  moduleUrl: string,
  work: (...args: Args) => Result | Promise<Result>,
): Job<Args, Result> {
  const jobs = jobsByModule.get(moduleUrl) ?? [];
  const job = { moduleUrl, index: jobs.length, work };
  jobsByModule.set(moduleUrl, [...jobs, job]);
  return job;
}

export async function findJob(moduleUrl: string, index: number): Promise<Job<never, unknown>> {
  await import(moduleUrl);
  const job = jobsByModule.get(moduleUrl)?.[index];
  if (!job) throw new Error(`${moduleUrl} defines no job ${index}.`);
  return job;
}
