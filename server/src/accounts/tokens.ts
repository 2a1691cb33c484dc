import type { Bus } from '../db/bus.ts';
import type { Database, PrismaClient } from '../db/database.ts';
import type { Token } from '../db/generated/client.ts';
import type { Clock } from '../support/clock.ts';
import { newId, newSecret, sha256 } from '../support/ids.ts';
import type { Caller, Identity } from './caller.ts';
import { PLAYER_TOPIC, type Players } from './players.ts';
import {
  type KeyOfToken,
  type AccountStatus,
  tokenReader,
  type TokenReader,
} from './token-reader.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Counted from the last use, because a token is all that a guest has. */
export const TOKEN_LIFE_MS = 90 * DAY_MS;
/** A key's use is written down at most this often. */
export const KEY_USE_MS = 60_000;

const NOBODY: Identity = { caller: null, isSuspended: false };

/** Null for a player whose tokens work. */
function shutOut({ isDisabled, isDeleted }: AccountStatus): Identity | null {
  if (isDeleted) return NOBODY;
  return isDisabled ? { caller: null, isSuspended: true } : null;
}

export class Tokens {
  private readonly prisma: PrismaClient;
  private readonly read: TokenReader;

  constructor(
    database: Database,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly players: Players,
  ) {
    this.prisma = database.prisma;
    this.read = tokenReader(database);
  }

  async issue(
    playerId: string,
    origin: Partial<Pick<Token, 'device' | 'apiKeyId'>> = {},
  ): Promise<string> {
    const token = `rn_${newSecret()}`;
    const now = this.clock.now();
    await this.prisma.token.create({
      data: {
        ...origin,
        hash: sha256(token),
        id: newId(),
        playerId,
        createdAt: new Date(now),
        expiresAt: new Date(now + TOKEN_LIFE_MS),
      },
    });
    return token;
  }

  /** Reads "Bearer TOKEN". Null for anything else, and for a token that does not work. */
  async authenticate(authorization: unknown): Promise<Caller | null> {
    return (await this.identify(authorization)).caller;
  }

  /** As `authenticate`, with the reason. */
  async identify(authorization: unknown): Promise<Identity> {
    const token =
      typeof authorization === 'string' && /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) return NOBODY;
    const identity = await this.identityOf(sha256(token));
    const { caller } = identity;
    const expiresAt = this.clock.now() + TOKEN_LIFE_MS;
    if (!caller || expiresAt - caller.expiresAt < DAY_MS) return identity;
    await this.prisma.token.updateMany({
      where: { hash: caller.tokenHash },
      data: { expiresAt: new Date(expiresAt) },
    });
    return { caller: { ...caller, expiresAt } };
  }

  /** Who a token speaks for now. */
  async callerFor(tokenHash: string): Promise<Caller | null> {
    return (await this.identityOf(tokenHash)).caller;
  }

  private async identityOf(tokenHash: string): Promise<Identity> {
    const row = await this.read(tokenHash);
    const expiresAt = row?.expiresAt?.getTime() ?? Infinity;
    if (!row || expiresAt <= this.clock.now()) return NOBODY;
    const refused = shutOut(row);
    if (refused) return refused;
    this.players.checkAgainst(row);
    const { id: playerId, name, username, isAdmin } = row;
    const caller: Caller = {
      playerId,
      name,
      isGuest: username === null,
      isAdmin,
      apiKeyId: null,
      grant: null,
      tokenHash,
      expiresAt,
    };
    return row.key ? this.underKey(caller, row.key) : { caller };
  }

  async revoke({ tokenHash, playerId }: Caller): Promise<void> {
    await this.prisma.token.deleteMany({ where: { hash: tokenHash } });
    this.bus.publish(PLAYER_TOPIC, playerId);
  }

  async deleteExpired(): Promise<void> {
    await this.prisma.token.deleteMany({
      where: { expiresAt: { lte: new Date(this.clock.now()) } },
    });
  }

  private async underKey(caller: Caller, key: KeyOfToken): Promise<Identity> {
    const refused = shutOut(key);
    if (refused) return refused;
    const now = this.clock.now();
    const { id, ownerId, scopes } = key;
    const lastUsedAt = key.lastUsedAt === null ? null : new Date(key.lastUsedAt);
    if (!lastUsedAt || now - lastUsedAt.getTime() >= KEY_USE_MS) {
      // Guarded by the old time, so that requests that arrive together write it only once.
      await this.prisma.apiKey.updateMany({
        where: { id, lastUsedAt },
        data: { lastUsedAt: new Date(now) },
      });
    }
    const apiKeyId = caller.playerId === ownerId ? id : null;
    const grant = { ownerId, scopes };
    return { caller: { ...caller, isAdmin: false, apiKeyId, grant } };
  }
}
