import { type Accounts, cleanDevice, type Login } from '../accounts/accounts.ts';
import { asAdmin, type Caller, suspended } from '../accounts/caller.ts';
import { hashPassword } from '../accounts/passwords.ts';
import type { Player as PlayerRow } from '../db/generated/client.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import { newSecret, sha256 } from '../support/ids.ts';
import { badInput, notFound, Refusal } from '../support/refusal.ts';

export const RESET_LIFE_MS = 24 * 60 * 60 * 1000;

export interface ResetLink {
  readonly secret: string;
  readonly expiresAt: Date;
}

export interface PasswordResetParts extends Infrastructure {
  readonly accounts: Accounts;
}

function noSuchLink(): Refusal {
  const message = 'This link has been used, or has run out. Ask an admin for a new one.';
  return new Refusal('NOT_FOUND', message, { field: 'secret' });
}

/** One-time links by which someone who has forgotten their password chooses a new one. */
export class PasswordResets {
  constructor(private readonly parts: PasswordResetParts) {}

  /** It takes the place of the account's earlier link, and changes nothing else until it is used. */
  async offer(someone: Caller | null, playerId: string): Promise<ResetLink> {
    const { prisma, clock, log } = this.parts;
    const adminId = asAdmin(someone).playerId;
    // A stolen token must not be enough to change its own password.
    if (playerId === adminId) throw badInput('playerId', 'Change your own password under Account.');
    const player = await prisma.player.findFirst({ where: { id: playerId, deletedAt: null } });
    if (!player) throw notFound('player', 'playerId');
    if (player.username === null) throw badInput('playerId', 'A guest has no password.');
    const secret = newSecret();
    const expiresAt = new Date(clock.now() + RESET_LIFE_MS);
    const link = { hash: sha256(secret), adminId, expiresAt };
    await prisma.passwordReset.upsert({
      where: { playerId },
      create: { ...link, playerId },
      update: link,
    });
    log.info({ adminId, playerId }, 'An admin made a link to reset a password');
    return { secret, expiresAt };
  }

  /** Whose link it is. It works only while whoever made it is still an admin. */
  async findAccount(secret: string): Promise<PlayerRow | null> {
    const { prisma, clock } = this.parts;
    const link = await prisma.passwordReset.findFirst({
      where: {
        hash: sha256(secret),
        expiresAt: { gt: new Date(clock.now()) },
        player: { deletedAt: null },
        admin: { isAdmin: true, disabledAt: null },
      },
      include: { player: true },
    });
    return link?.player ?? null;
  }

  async use(secret: string, password: string, device?: string | null): Promise<Login> {
    const { prisma, log, accounts } = this.parts;
    const label = cleanDevice(device);
    const player = await this.findAccount(secret);
    if (!player) throw noSuchLink();
    if (player.disabledAt) throw suspended('FORBIDDEN');
    const passwordHash = await hashPassword(password, 'newPassword');
    // Of two uses at once, one finds nothing left to delete.
    const { count } = await prisma.passwordReset.deleteMany({ where: { hash: sha256(secret) } });
    if (count === 0) throw noSuchLink();
    await accounts.setPassword(player.id, passwordHash, null);
    log.info({ playerId: player.id }, 'A password was reset by its link');
    return accounts.logIn(player, label);
  }
}
