import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../support/refusal.ts';
import { findJob } from './job.ts';
import { lowerPriority } from './priority.ts';

export interface Order {
  readonly moduleUrl: string;
  readonly index: number;
  readonly args: readonly unknown[];
}

export type Answer =
  | { readonly result: unknown }
  | { readonly refusal: Pick<Refusal, 'code' | 'message' | 'details'> }
  | { readonly error: unknown };

async function answerTo({ moduleUrl, index, args }: Order): Promise<Answer> {
  try {
    const { work } = await findJob(moduleUrl, index);
    return { result: await work(...(args as never)) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { error };
    return { refusal: { code: error.code, message: error.message, details: error.details } };
  }
}

lowerPriority();

parentPort?.on('message', (order: Order) => {
  void answerTo(order).then((answer) => parentPort?.postMessage(answer));
});
