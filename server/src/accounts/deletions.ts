import type { Transaction } from '../db/database.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import type { Live } from '../engine/runtime/live.ts';
import { badInput } from '../support/refusal.ts';
import type { Accounts } from './accounts.ts';
import { type Caller, signedIn } from './caller.ts';
import { PLAYER_TOPIC } from './players.ts';
import { StoredNames } from './stored-names.ts';

/** By this long after a deletion, no request that began before it can still store the old name. */
export const SETTLE_MS = 60_000;

/** Lets a feature hand on or erase what a deleted player owned. It must be safe to call twice. */
export interface DeletionHook {
  /** Gives what to call after the commit. */
  handOver(transaction: Transaction, playerId: string, anonymousName: string): Promise<() => void>;
}

export interface DeletionParts extends Infrastructure {
  readonly live: Live;
  readonly accounts: Accounts;
  readonly hooks: readonly DeletionHook[];
}

/** Two deleted players at one table can still be told apart. */
function anonymousNameOf(playerId: string): string {
  return `Former player ${playerId.slice(-4).toUpperCase()}`;
}

/**
 * One transaction ends the account. Taking its name out of games and handing over what it shared
 * takes many, so that is done again, by any instance, until the player is marked as erased.
 */
export class Deletions {
  private readonly names: StoredNames;

  constructor(private readonly parts: DeletionParts) {
    this.names = new StoredNames(parts.prisma);
  }

  async deleteAccount(someone: Caller | null, password: string | null): Promise<void> {
    const { prisma, bus, clock, accounts } = this.parts;
    const caller = signedIn(someone);
    const { playerId } = caller;
    if (!caller.isGuest) {
      if (password === null) throw badInput('password', 'Deleting an account needs its password.');
      await accounts.checkPassword(caller, 'password', password);
    }
    await prisma.$transaction([
      prisma.player.update({
        where: { id: playerId },
        data: {
          ...{ username: null, usernameKey: null, passwordHash: null, isAdmin: false },
          name: anonymousNameOf(playerId),
          deletedAt: new Date(clock.now()),
        },
      }),
      prisma.accountLink.deleteMany({ where: { accountId: playerId } }),
      prisma.apiKey.deleteMany({ where: { ownerId: playerId } }),
      prisma.token.deleteMany({ where: { playerId } }),
    ]);
    await this.tryToErase(playerId);
    // Last, as it closes the player's sockets, and the reply may have to go out on one.
    bus.publish(PLAYER_TOPIC, playerId);
  }

  /** Finishes deletions that were cut short, and erases names that a request stored meanwhile. */
  async finishPending(): Promise<void> {
    const { prisma, clock } = this.parts;
    const pending = await prisma.player.findMany({
      where: { deletedAt: { not: null, lte: new Date(clock.now() - SETTLE_MS) }, erasedAt: null },
      select: { id: true },
    });
    for (const { id } of pending) {
      if (!(await this.tryToErase(id))) continue;
      await prisma.player.update({ where: { id }, data: { erasedAt: new Date(clock.now()) } });
    }
  }

  private async tryToErase(playerId: string): Promise<boolean> {
    try {
      await this.erase(playerId);
      return true;
    } catch (err) {
      this.parts.log.warn({ err, playerId }, 'A deletion was cut short, and will be tried again');
      return false;
    }
  }

  private async erase(playerId: string): Promise<void> {
    const { prisma, live, hooks } = this.parts;
    const anonymousName = anonymousNameOf(playerId);
    // Live games go first, so that one which ends meanwhile is found among the ended.
    for (const { id: gameId } of await this.names.liveGamesOf(playerId)) {
      const act = { name: 'FORGET_PLAYER', playerId, anonymousName } as const;
      const { state } = await live.move(gameId, { actor: 'SERVICE', act });
      await this.names.replace(gameId, playerId, anonymousName, state);
    }
    for (const { id } of await this.names.endedGamesOf(playerId)) {
      await this.names.replace(id, playerId, anonymousName, null);
    }
    for (const hook of hooks) {
      const announce = await prisma.$transaction((transaction) =>
        hook.handOver(transaction, playerId, anonymousName),
      );
      announce();
    }
  }
}
