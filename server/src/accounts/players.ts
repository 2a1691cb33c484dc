import { LRUCache } from 'lru-cache';
import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Player as PlayerRow } from '../db/generated/client.ts';
import { batchedBy } from '../support/batched.ts';

/** A player's name, role or tokens changed. The key is the player's id. */
export const PLAYER_TOPIC = 'player';

/** What anyone may know of a player. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly isGuest: boolean;
  readonly isBot: boolean;
}

export type Named = Pick<PlayerRow, 'id' | 'name' | 'username'>;

export function profileOf({ id, name, username }: Named): Profile {
  return { id, name, isGuest: username === null, isBot: false };
}

/** What only the player and admins may know. */
export interface AccountDetails extends Profile {
  readonly username: string | null;
  readonly isAdmin: boolean;
  readonly createdAt: Date;
  readonly disabledAt: Date | null;
}

export function detailsOf(row: PlayerRow): AccountDetails {
  const { username, isAdmin, createdAt, disabledAt } = row;
  return { ...profileOf(row), username, isAdmin, createdAt, disabledAt };
}

/** Looks up profiles. They are cached, as every update of a game may name its players. */
export class Players {
  // The time limit covers a lost notice.
  private readonly cache = new LRUCache<string, Profile>({ max: 20_000, ttl: 60_000 });
  private changes = 0;

  constructor(
    private readonly prisma: PrismaClient,
    bus: Bus,
  ) {
    bus.on(PLAYER_TOPIC, (id) => {
      this.changes++;
      if (id === null) this.cache.clear();
      else this.cache.delete(id);
    });
  }

  find(id: string): Profile | Promise<Profile | null> {
    return this.cache.get(id) ?? this.load(id);
  }

  /** Takes a row that was just read, so that a player never waits for a notice of their own change. */
  checkAgainst(row: Named): void {
    const [cached, fresh] = [this.cache.peek(row.id), profileOf(row)];
    if (cached && (cached.name !== fresh.name || cached.isGuest !== fresh.isGuest))
      this.cache.delete(row.id);
  }

  private readonly load = batchedBy(
    (profile: Profile) => profile.id,
    async (ids) => {
      const changesBefore = this.changes;
      const profiles = (await this.prisma.player.findMany({ where: { id: { in: ids } } })).map(
        profileOf,
      );
      if (this.changes === changesBefore)
        for (const each of profiles) this.cache.set(each.id, each);
      return profiles;
    },
  );
}
