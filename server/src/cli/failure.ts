import { errorChain } from '../support/outage.ts';
import { Refusal } from '../support/refusal.ts';
import { UserError } from '../support/user-error.ts';

/** Why a command failed. Prisma wraps the database's own words in many lines of source code. */
export function failureLine(error: unknown): string {
  if (error instanceof UserError || error instanceof Refusal) return error.message;
  const fromDatabase = [...errorChain(error)]
    .map(({ originalMessage, severity, message }) => originalMessage ?? (severity && message))
    .find((message) => typeof message === 'string');
  if (fromDatabase !== undefined) return `The database refused: ${fromDatabase}.`;
  const lines = (error instanceof Error ? error.message : String(error)).trim().split('\n');
  return lines.at(-1) ?? '';
}
