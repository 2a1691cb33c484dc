import { Refusal } from '../support/refusal.ts';
import type { Scope } from './scopes.ts';

/** What an API key allows. It binds the key, and the players that the key has made. */
export interface Grant {
  readonly ownerId: string;
  readonly scopes: readonly Scope[];
}

/** Whoever a valid token speaks for. */
export interface Caller {
  readonly playerId: string;
  readonly name: string;
  readonly isGuest: boolean;
  readonly isAdmin: boolean;
  /** The API key that was sent, if it was one. A key's players each send a token of their own. */
  readonly apiKeyId: string | null;
  /** Null for a person's own login, which no scope limits. */
  readonly grant: Grant | null;
  readonly tokenHash: string;
  readonly expiresAt: number;
  /** When their request reached the server, which settles whether a move is in time. */
  readonly arrivedAt?: number;
}

/** What a request's token turned out to be. */
export interface Identity {
  readonly caller: Caller | null;
  /** There is no caller because an admin has disabled them. The token works once they are enabled. */
  readonly isSuspended?: boolean;
}

export class NotSignedIn extends Refusal {
  constructor() {
    super('UNAUTHENTICATED', 'Sign in first. The token is missing, wrong or has ended.');
  }
}

export function suspended(code: 'UNAUTHENTICATED' | 'FORBIDDEN', what = 'account'): Refusal {
  return new Refusal(code, `An admin has disabled this ${what}.`, { reason: 'SUSPENDED' });
}

/** Whose rights are asked about, who need not be the one who asks. */
export type Someone = Pick<Caller, 'playerId'>;

export function signedIn(caller: Caller | null): Caller {
  if (!caller) throw new NotSignedIn();
  return caller;
}

export function withAccount(caller: Caller | null): Caller {
  const known = signedIn(caller);
  if (known.isGuest) throw new Refusal('FORBIDDEN', 'That needs an account. Sign up first.');
  return known;
}

export function asAdmin(caller: Caller | null): Caller {
  const known = signedIn(caller);
  if (!known.isAdmin) throw new Refusal('FORBIDDEN', 'Only an admin can do that.');
  return known;
}
