import type { Accounts } from '../accounts/accounts.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { PLAYER_TOPIC } from '../accounts/players.ts';
import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Player as PlayerRow } from '../db/generated/client.ts';
import { randomText, systemRandom } from '../support/ids.ts';
import { Refusal } from '../support/refusal.ts';

const PASSWORD_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** About 79 bits, in groups that can be read out. */
function newPassword(): string {
  return Array.from({ length: 4 }, () => randomText(systemRandom, PASSWORD_ALPHABET, 4)).join('-');
}

/** What whoever can open the database may do, with no login. */
export class Operator {
  constructor(private readonly services: { prisma: PrismaClient; bus: Bus; accounts: Accounts }) {}

  async listAdmins(): Promise<PlayerRow[]> {
    const { prisma } = this.services;
    return prisma.player.findMany({ where: { isAdmin: true }, orderBy: { usernameKey: 'asc' } });
  }

  /** Granting also enables a disabled account, so that there is always a way back in. */
  async setAdmin(username: string, isAdmin: boolean): Promise<void> {
    const { prisma, bus } = this.services;
    const { id } = await this.find(username);
    const data = isAdmin ? { isAdmin, disabledAt: null } : { isAdmin };
    await prisma.$transaction([
      prisma.player.update({ where: { id }, data }),
      ...(isAdmin ? [prisma.adminLink.deleteMany()] : []),
    ]);
    bus.publish(PLAYER_TOPIC, id);
  }

  async createAccount(username: string): Promise<string> {
    const password = newPassword();
    await this.services.accounts.register({ username, password });
    return password;
  }

  async resetPassword(username: string): Promise<string> {
    const { id } = await this.find(username);
    const password = newPassword();
    await this.services.accounts.setPassword(id, await hashPassword(password), null);
    return password;
  }

  private async find(username: string): Promise<PlayerRow> {
    const player = await this.services.accounts.findByUsername(username);
    if (!player) throw new Refusal('NOT_FOUND', `No account has the username ${username}.`);
    return player;
  }
}
