import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Player as PlayerRow } from '../db/generated/client.ts';
import type { Clock } from '../support/clock.ts';
import { newId } from '../support/ids.ts';
import { badInput, Refusal } from '../support/refusal.ts';
import { cleanName, lengthOf } from '../support/text.ts';
import type { Login } from './accounts.ts';
import { type Caller, signedIn, suspended } from './caller.ts';
import { PLAYER_TOPIC, profileOf } from './players.ts';
import type { Tokens } from './tokens.ts';

export const MAX_EXTERNAL_ID_LENGTH = 200;

interface ExternalUser {
  readonly apiKeyId: string;
  readonly externalId: string;
}

/** The lasting players that a chat bot gets for its users. They are guests, bound by its key. */
export class KeyPlayers {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly tokens: Tokens,
  ) {}

  async signIn(someone: Caller | null, externalId: string, givenName: string): Promise<Login> {
    const { apiKeyId, tokenHash } = signedIn(someone);
    if (apiKeyId === null) throw new Refusal('FORBIDDEN', 'That needs an API key.');
    if (externalId === '' || lengthOf(externalId) > MAX_EXTERNAL_ID_LENGTH) {
      throw badInput(
        'externalId',
        `An external id needs 1 to ${MAX_EXTERNAL_ID_LENGTH} characters.`,
      );
    }
    const name = cleanName('name', givenName);
    const [issuing] = await Promise.allSettled([this.issue({ apiKeyId, externalId }, name)]);
    // A key that was revoked or renewed meanwhile must not get a token that outlives it.
    signedIn(await this.tokens.callerFor(tokenHash));
    if (issuing.status === 'rejected') throw issuing.reason;
    return issuing.value;
  }

  private async issue(user: ExternalUser, name: string): Promise<Login> {
    const player = await this.findOrCreate(user, name);
    if (player.disabledAt) throw suspended('FORBIDDEN', 'player');
    if (player.name !== name) {
      await this.prisma.player.update({ where: { id: player.id }, data: { name } });
      this.bus.publish(PLAYER_TOPIC, player.id);
    }
    const token = await this.tokens.issue(player.id, { apiKeyId: user.apiKeyId });
    return { token, player: profileOf({ ...player, name }) };
  }

  private async findOrCreate(user: ExternalUser, name: string): Promise<PlayerRow> {
    const known = await this.prisma.player.findFirst({ where: { keyPlayer: user } });
    if (known) return known;
    const createdAt = new Date(this.clock.now());
    try {
      return await this.prisma.player.create({
        data: { id: newId(), name, createdAt, keyPlayer: { create: user } },
      });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      return this.findOrCreate(user, name);
    }
  }
}
