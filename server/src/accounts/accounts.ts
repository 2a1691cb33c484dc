import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Player as PlayerRow } from '../db/generated/client.ts';
import { Refusal } from '../rules/refusal.ts';
import { cleanName, foldText } from '../rules/text.ts';
import type { Clock } from '../support/clock.ts';
import { newId } from '../support/ids.ts';
import type { Caller } from './caller.ts';
import { hashPassword, isRightPassword } from './passwords.ts';
import { PLAYER_TOPIC, type Profile, profileOf } from './players.ts';
import type { Tokens } from './tokens.ts';

export interface Login {
  readonly token: string;
  readonly player: Profile;
}

export interface SignUp {
  readonly username: string;
  readonly password: string;
  readonly name?: string | null;
}

type Credentials = Pick<PlayerRow, 'name' | 'username' | 'usernameKey' | 'passwordHash'>;

export class Accounts {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly tokens: Tokens,
  ) {}

  async signInAsGuest(name: string): Promise<Login> {
    return this.logIn(await this.createPlayer({ name: cleanName('name', name) }));
  }

  /** A guest who signs up keeps their id, and so their games. */
  async signUp(caller: Caller | null, input: SignUp): Promise<Login> {
    const guest = caller?.isGuest ? caller : null;
    const username = cleanName('username', input.username);
    const credentials: Credentials = {
      name: cleanName('name', input.name ?? guest?.name ?? username),
      username,
      usernameKey: foldText(username),
      passwordHash: await hashPassword(input.password),
    };
    try {
      const player = guest ? this.upgrade(guest, credentials) : this.createPlayer(credentials);
      return await this.logIn(await player);
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal('NAME_TAKEN', `The username ${username} is taken.`, { field: 'username' });
    }
  }

  async signIn(username: string, password: string): Promise<Login> {
    const player = await this.prisma.player.findUnique({
      where: { usernameKey: foldText(username) },
    });
    if (!(await isRightPassword(password, player?.passwordHash ?? null)) || !player) {
      throw new Refusal('UNAUTHENTICATED', 'The username or the password is wrong.');
    }
    if (player.disabledAt) throw new Refusal('FORBIDDEN', 'An admin has disabled this account.');
    return this.logIn(player);
  }

  private createPlayer(data: Pick<PlayerRow, 'name'> | Credentials): Promise<PlayerRow> {
    return this.prisma.player.create({
      data: { ...data, id: newId(), createdAt: new Date(this.clock.now()) },
    });
  }

  private async upgrade({ playerId }: Caller, data: Credentials): Promise<PlayerRow> {
    const [player] = await this.prisma.player.updateManyAndReturn({
      where: { id: playerId, username: null },
      data,
    });
    if (!player) throw new Refusal('CONFLICT', 'You already have an account. Sign in instead.');
    this.bus.publish(PLAYER_TOPIC, playerId);
    return player;
  }

  private async logIn(player: PlayerRow): Promise<Login> {
    return { token: await this.tokens.issue(player.id), player: profileOf(player) };
  }
}
