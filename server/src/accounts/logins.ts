import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import type { Clock } from '../support/clock.ts';
import {
  byCreation,
  loadPage,
  newestFirst,
  type Page,
  type PageRequest,
} from '../support/pages.ts';
import { notFound } from '../support/refusal.ts';
import { type Caller, signedIn } from './caller.ts';
import { PLAYER_TOPIC } from './players.ts';
import { TOKEN_LIFE_MS } from './tokens.ts';

export interface ActiveLogin {
  readonly id: string;
  readonly device: string | null;
  readonly isCurrent: boolean;
  readonly createdAt: Date;
  readonly lastUsedAt: number;
}

/** A player's own tokens, as they may list and end them. API keys are not among them. */
export class Logins {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  list(someone: Caller | null, request: PageRequest): Promise<Page<ActiveLogin>> {
    const caller = signedIn(someone);
    return loadPage(request, {
      find: (take, after) => this.prisma.token.findMany(newestFirst(this.of(caller), take, after)),
      positionOf: byCreation,
      toNode: ({ id, hash, device, createdAt, expiresAt }) => ({
        ...{ id, device, createdAt },
        isCurrent: hash === caller.tokenHash,
        lastUsedAt: Number(expiresAt) - TOKEN_LIFE_MS,
      }),
    });
  }

  async end(caller: Caller | null, id: string): Promise<void> {
    if ((await this.endWhere(signedIn(caller), { id })) === 0) throw notFound('login', 'id');
  }

  endOthers(someone: Caller | null): Promise<number> {
    const caller = signedIn(someone);
    return this.endWhere(caller, { hash: { not: caller.tokenHash } });
  }

  private of({ playerId }: Caller): Prisma.TokenWhereInput {
    return { playerId, apiKeyId: null, expiresAt: { gt: new Date(this.clock.now()) } };
  }

  private async endWhere(caller: Caller, where: Prisma.TokenWhereInput): Promise<number> {
    const { count } = await this.prisma.token.deleteMany({
      where: { ...where, ...this.of(caller) },
    });
    this.bus.publish(PLAYER_TOPIC, caller.playerId);
    return count;
  }
}
