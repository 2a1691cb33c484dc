import { type Caller, withAccount } from '../accounts/caller.ts';
import { PLAYER_TOPIC } from '../accounts/players.ts';
import type { Bus } from '../db/bus.ts';
import type { PrismaClient, Transaction } from '../db/database.ts';
import { newSecret, sha256 } from '../support/ids.ts';
import { Refusal } from '../support/refusal.ts';

async function hasAdmin(client: Transaction): Promise<boolean> {
  return (await client.player.findFirst({ where: { isAdmin: true, disabledAt: null } })) !== null;
}

/** How a server with no admin gets one, with no default password. */
export class FirstAdmin {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
  ) {}

  /** The secret of a new link, or null if there is an admin. Links of other instances stay good. */
  async offer(): Promise<string | null> {
    if (await hasAdmin(this.prisma)) return null;
    const secret = newSecret();
    await this.prisma.adminLink.create({ data: { hash: sha256(secret) } });
    return secret;
  }

  async isOpen(secret: string): Promise<boolean> {
    const link = await this.prisma.adminLink.findUnique({ where: { hash: sha256(secret) } });
    return link !== null && !(await hasAdmin(this.prisma));
  }

  async claim(caller: Caller | null, secret: string): Promise<void> {
    const { playerId } = withAccount(caller);
    await this.prisma.$transaction(async (transaction) => {
      // Of two claims at once, the second waits here and then finds no link left.
      const links = await transaction.$queryRaw<{ hash: string }[]>`
        DELETE FROM admin_links RETURNING hash`;
      if (!links.some(({ hash }) => hash === sha256(secret)) || (await hasAdmin(transaction))) {
        const message = 'This link is not complete, or the server has its first admin already.';
        throw new Refusal('NOT_FOUND', message, { field: 'secret' });
      }
      await transaction.player.update({ where: { id: playerId }, data: { isAdmin: true } });
    });
    this.bus.publish(PLAYER_TOPIC, playerId);
  }
}
