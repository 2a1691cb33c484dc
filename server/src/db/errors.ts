import { errorChain } from '../support/outage.ts';
import { UserError } from '../support/user-error.ts';

/** Apart from the lock, whose addon is loaded only for the embedded database. */
export class FolderInUse extends UserError {}

export function isUniqueViolation(error: unknown): boolean {
  return [...errorChain(error)].some(({ code, originalCode }) =>
    [code, originalCode].some((value) => value === '23505' || value === 'P2002'),
  );
}
