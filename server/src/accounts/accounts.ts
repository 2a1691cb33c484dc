import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Player as PlayerRow } from '../db/generated/client.ts';
import type { Clock } from '../support/clock.ts';
import { newId } from '../support/ids.ts';
import { badInput, Refusal } from '../support/refusal.ts';
import { cleanName, foldText, MAX_TITLE_LENGTH } from '../support/text.ts';
import { type Caller, signedIn, suspended, withAccount } from './caller.ts';
import { hashPassword, isRightPassword } from './passwords.ts';
import {
  type AccountDetails,
  detailsOf,
  PLAYER_TOPIC,
  type Profile,
  profileOf,
} from './players.ts';
import type { SignUps } from './sign-ups.ts';
import type { Tokens } from './tokens.ts';

export interface Login {
  readonly token: string;
  readonly player: Profile;
}

export interface SignUp {
  readonly username: string;
  readonly password: string;
  readonly name?: string | null;
  readonly device?: string | null;
}

type Credentials = Pick<PlayerRow, 'name' | 'username' | 'usernameKey' | 'passwordHash'>;

export function cleanDevice(device: string | null | undefined): string | null {
  return typeof device === 'string' ? cleanName('device', device, MAX_TITLE_LENGTH) : null;
}

export class Accounts {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly tokens: Tokens,
    private readonly signUps: SignUps,
  ) {}

  async signInAsGuest(name: string, device?: string | null): Promise<Login> {
    const label = cleanDevice(device);
    return this.logIn(await this.createPlayer({ name: cleanName('name', name) }), label);
  }

  /** A guest who signs up keeps their id, and so their games. */
  async signUp(caller: Caller | null, input: SignUp): Promise<Login> {
    const label = cleanDevice(input.device);
    if (!(await this.signUps.areOpen())) {
      throw new Refusal('FORBIDDEN', 'Sign-ups are closed here. You can still play as a guest.');
    }
    return this.logIn(await this.register(input, caller?.isGuest ? caller : null), label);
  }

  /** Makes an account, whether or not sign-ups are open. */
  async register(input: SignUp, guest: Caller | null = null): Promise<PlayerRow> {
    const username = cleanName('username', input.username);
    const credentials: Credentials = {
      name: cleanName('name', input.name ?? guest?.name ?? username),
      username,
      usernameKey: foldText(username),
      passwordHash: await hashPassword(input.password),
    };
    try {
      return await (guest ? this.upgrade(guest, credentials) : this.createPlayer(credentials));
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal('NAME_TAKEN', `The username ${username} is taken.`, { field: 'username' });
    }
  }

  async signIn(username: string, password: string, device?: string | null): Promise<Login> {
    const label = cleanDevice(device);
    const player = await this.findByUsername(username);
    if (!(await isRightPassword(password, player?.passwordHash ?? null)) || !player) {
      throw new Refusal('UNAUTHENTICATED', 'The username or the password is wrong.');
    }
    if (player.disabledAt) throw suspended('FORBIDDEN');
    return this.logIn(player, label);
  }

  findByUsername(username: string): Promise<PlayerRow | null> {
    return this.prisma.player.findUnique({ where: { usernameKey: foldText(username) } });
  }

  async describe(caller: Caller | null): Promise<AccountDetails> {
    const where = { id: signedIn(caller).playerId };
    return detailsOf(await this.prisma.player.findUniqueOrThrow({ where }));
  }

  /** Seats keep the name under which they were taken. */
  async changeName(someone: Caller | null, name: string): Promise<Profile> {
    const { playerId } = signedIn(someone);
    const [player] = await this.prisma.player.updateManyAndReturn({
      where: { id: playerId, deletedAt: null },
      data: { name: cleanName('name', name) },
    });
    if (!player) throw new Refusal('UNAUTHENTICATED', 'This account has been deleted.');
    this.bus.publish(PLAYER_TOPIC, playerId);
    return profileOf(player);
  }

  async changePassword(someone: Caller | null, current: string, next: string): Promise<void> {
    const caller = withAccount(someone);
    await this.checkPassword(caller, 'currentPassword', current);
    await this.setPassword(caller.playerId, await hashPassword(next, 'newPassword'), caller);
  }

  /** Ends the player's reset link and logins, but for the one that asks. API keys go on. */
  async setPassword(playerId: string, passwordHash: string, asking: Caller | null): Promise<void> {
    await this.prisma.$transaction([
      this.prisma.player.updateMany({
        where: { id: playerId, deletedAt: null },
        data: { passwordHash },
      }),
      this.prisma.passwordReset.deleteMany({ where: { playerId } }),
      this.prisma.token.deleteMany({
        where: { playerId, apiKeyId: null, hash: { not: asking?.tokenHash } },
      }),
    ]);
    this.bus.publish(PLAYER_TOPIC, playerId);
  }

  /** Not UNAUTHENTICATED, which would tell a client that its token has ended. */
  async checkPassword({ playerId }: Caller, field: string, password: string): Promise<void> {
    const player = await this.prisma.player.findUniqueOrThrow({ where: { id: playerId } });
    if (!(await isRightPassword(password, player.passwordHash))) {
      throw badInput(field, 'That is not your password.');
    }
  }

  private createPlayer(data: Pick<PlayerRow, 'name'> | Credentials): Promise<PlayerRow> {
    return this.prisma.player.create({
      data: { ...data, id: newId(), createdAt: new Date(this.clock.now()) },
    });
  }

  private async upgrade({ playerId }: Caller, data: Credentials): Promise<PlayerRow> {
    const [player] = await this.prisma.player.updateManyAndReturn({
      where: { id: playerId, username: null, deletedAt: null },
      data,
    });
    if (!player) throw new Refusal('CONFLICT', 'You already have an account. Sign in instead.');
    this.bus.publish(PLAYER_TOPIC, playerId);
    return player;
  }

  async logIn(player: PlayerRow, device: string | null): Promise<Login> {
    return { token: await this.tokens.issue(player.id, { device }), player: profileOf(player) };
  }
}
