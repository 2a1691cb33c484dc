import { errorChain } from '../support/outage.ts';
import { UserError } from '../support/user-error.ts';

/** Apart from the lock, whose addon is loaded only for the embedded database. */
export class FolderInUse extends UserError {}

/** Postgres cannot read the embedded database's files. `advice` says how to go on. */
export class DamagedFolder extends UserError {
  constructor(
    readonly folder: string,
    readonly reason: string,
    advice = '',
  ) {
    super(`The embedded database in ${folder} is damaged: ${reason}. ${advice}`.trim());
  }
}

export function isUniqueViolation(error: unknown): boolean {
  return [...errorChain(error)].some(({ code, originalCode }) =>
    [code, originalCode].some((value) => value === '23505' || value === 'P2002'),
  );
}
