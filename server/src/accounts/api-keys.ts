import type { Bus } from '../db/bus.ts';
import { checkRoomFor, lockOwner } from '../db/counted-limits.ts';
import type { PrismaClient } from '../db/database.ts';
import type { ApiKey, Prisma } from '../db/generated/client.ts';
import type { Clock } from '../support/clock.ts';
import { newId, newSecret, sha256 } from '../support/ids.ts';
import { badInput, notFound } from '../support/refusal.ts';
import { cleanName, MAX_TITLE_LENGTH } from '../support/text.ts';
import { type Caller, withAccount } from './caller.ts';
import { PLAYER_TOPIC } from './players.ts';
import type { Scope } from './scopes.ts';

export const MAX_API_KEYS = 50;
const ENDING_LENGTH = 4;

export interface IssuedKey {
  readonly secret: string;
  readonly apiKey: ApiKey;
}

interface Secret {
  readonly secret: string;
  readonly ending: string;
  readonly token: Prisma.TokenCreateManyApiKeyInput;
}

/** A key's secret is a token of its owner's that never expires, bound by the key's scopes. */
export class ApiKeys {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  list(caller: Caller | null): Promise<ApiKey[]> {
    return this.prisma.apiKey.findMany({
      where: { ownerId: withAccount(caller).playerId },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    });
  }

  create(caller: Caller | null, title: string, wanted: readonly Scope[]): Promise<IssuedKey> {
    const ownerId = withAccount(caller).playerId;
    const name = cleanName('name', title, MAX_TITLE_LENGTH);
    const scopes = [...new Set(wanted)];
    if (scopes.length === 0) throw badInput('scopes', 'A key needs at least one scope.');
    const { secret, ending, token } = this.newSecret(ownerId);
    return this.prisma.$transaction(async (transaction) => {
      await lockOwner(transaction, 'players', ownerId);
      const count = await transaction.apiKey.count({ where: { ownerId } });
      checkRoomFor('API keys', count + 1, MAX_API_KEYS, { advice: 'Revoke one first.' });
      const { createdAt } = token;
      const apiKey = await transaction.apiKey.create({
        data: { id: newId(), ownerId, name, scopes, ending, createdAt, tokens: { create: token } },
      });
      return { secret, apiKey };
    });
  }

  /** For a secret that has leaked or been lost. Every token ends, and the key's players stay. */
  async renew(caller: Caller | null, id: string): Promise<IssuedKey> {
    const ownerId = withAccount(caller).playerId;
    const { secret, ending, token } = this.newSecret(ownerId);
    const apiKey = await this.prisma.$transaction(async (transaction) => {
      const [renewed] = await transaction.apiKey.updateManyAndReturn({
        where: { id, ownerId },
        data: { ending },
      });
      if (!renewed) throw notFound('API key', 'id');
      await transaction.token.deleteMany({ where: { apiKeyId: id } });
      await transaction.token.create({ data: { ...token, apiKeyId: id } });
      return renewed;
    });
    this.bus.publish(PLAYER_TOPIC, ownerId);
    return { secret, apiKey };
  }

  async revoke(caller: Caller | null, id: string): Promise<void> {
    const ownerId = withAccount(caller).playerId;
    const { count } = await this.prisma.apiKey.deleteMany({ where: { id, ownerId } });
    if (count === 0) throw notFound('API key', 'id');
    this.bus.publish(PLAYER_TOPIC, ownerId);
  }

  private newSecret(playerId: string): Secret {
    const secret = `rnk_${newSecret()}`;
    const createdAt = new Date(this.clock.now());
    const token = { hash: sha256(secret), id: newId(), playerId, createdAt };
    return { secret, ending: secret.slice(-ENDING_LENGTH), token };
  }
}
