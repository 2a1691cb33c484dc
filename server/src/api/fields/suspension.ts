import { NotSignedIn, suspended } from '../../accounts/caller.ts';

/** For a request whose token is a disabled player's: "sign in first" would be the wrong advice. */
export async function asSuspended(resolve: () => unknown): Promise<unknown> {
  try {
    return await resolve();
  } catch (error) {
    throw error instanceof NotSignedIn ? suspended('UNAUTHENTICATED') : error;
  }
}
