import { randomBytes } from 'node:crypto';
import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import { batchedBy } from '../support/batched.ts';
import type { Clock } from '../support/clock.ts';
import { sha256 } from '../support/ids.ts';
import type { Caller } from './caller.ts';
import { PLAYER_TOPIC } from './players.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Counted from the last use, because a token is all that a guest has. */
export const TOKEN_LIFE_MS = 90 * DAY_MS;

type TokenRow = Prisma.TokenGetPayload<{ include: { player: true } }>;

export class Tokens {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  async issue(playerId: string): Promise<string> {
    const token = `rn_${randomBytes(32).toString('base64url')}`;
    const now = this.clock.now();
    await this.prisma.token.create({
      data: {
        hash: sha256(token),
        playerId,
        createdAt: new Date(now),
        expiresAt: new Date(now + TOKEN_LIFE_MS),
      },
    });
    return token;
  }

  /** Reads "Bearer TOKEN". Null for anything else, and for a token that does not work. */
  async authenticate(authorization: unknown): Promise<Caller | null> {
    const token =
      typeof authorization === 'string' && /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) return null;
    const caller = await this.callerFor(sha256(token));
    const expiresAt = this.clock.now() + TOKEN_LIFE_MS;
    if (!caller || expiresAt - caller.expiresAt < DAY_MS) return caller;
    await this.prisma.token.updateMany({
      where: { hash: caller.tokenHash },
      data: { expiresAt: new Date(expiresAt) },
    });
    return { ...caller, expiresAt };
  }

  /** Who a token speaks for now. */
  async callerFor(tokenHash: string): Promise<Caller | null> {
    const row = await this.load(tokenHash);
    if (!row || row.expiresAt.getTime() <= this.clock.now() || row.player.disabledAt) return null;
    const { id, name, username, isAdmin } = row.player;
    const expiresAt = row.expiresAt.getTime();
    return {
      playerId: id,
      name,
      isGuest: username === null,
      isAdmin,
      apiKeyId: null,
      tokenHash,
      expiresAt,
    };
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

  private readonly load = batchedBy(
    (row: TokenRow) => row.hash,
    (hashes) =>
      this.prisma.token.findMany({ where: { hash: { in: hashes } }, include: { player: true } }),
  );
}
