import type { Database } from '../db/database.ts';
import { runStatement, statement } from '../db/prepared.ts';
import { batchedBy } from '../support/batched.ts';
import type { Named } from './players.ts';
import type { Scope } from './scopes.ts';

/** What stops a player's tokens from working. */
export interface AccountStatus {
  readonly isDisabled: boolean;
  readonly isDeleted: boolean;
}

/** The API key that a token is, or was made by, with its owner's status. */
export interface KeyOfToken extends AccountStatus {
  readonly id: string;
  readonly ownerId: string;
  readonly scopes: readonly Scope[];
  readonly lastUsedAt: string | null;
}

/** A token with its player. */
export interface TokenRow extends Named, AccountStatus {
  readonly hash: string;
  readonly expiresAt: Date | null;
  readonly isAdmin: boolean;
  readonly key: KeyOfToken | null;
}

export type TokenReader = (hash: string) => Promise<TokenRow | null>;

const READ_TOKENS = statement(`
  SELECT hash, expires_at AS "expiresAt", players.id, name, username, is_admin AS "isAdmin",
    disabled_at IS NOT NULL AS "isDisabled", deleted_at IS NOT NULL AS "isDeleted", (
      SELECT json_build_object(
        'id', api_keys.id, 'ownerId', owner_id, 'scopes', scopes, 'lastUsedAt', last_used_at,
        'isDisabled', owner.disabled_at IS NOT NULL, 'isDeleted', owner.deleted_at IS NOT NULL
      )
      FROM api_keys JOIN players AS owner ON owner.id = owner_id WHERE api_keys.id = api_key_id
    ) AS key
  FROM tokens JOIN players ON players.id = player_id WHERE hash = ANY ($1::text[])`);

/**
 * Every HTTP request reads its token afresh, so that a revoked one ends at once on every instance.
 * Requests that arrive together share one prepared statement, as Prisma would cost more than a move.
 */
export function tokenReader(database: Database): TokenReader {
  return batchedBy(
    (row: TokenRow) => row.hash,
    (hashes) => runStatement<TokenRow>(database, READ_TOKENS, [hashes]),
  );
}
