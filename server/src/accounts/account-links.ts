import { checkRoomFor, lockOwner } from '../db/counted-limits.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import type { Clock } from '../support/clock.ts';
import { sha256, systemRandom } from '../support/ids.ts';
import { Refusal } from '../support/refusal.ts';
import { newTypedCode, readTypedCode } from '../support/typed-codes.ts';
import { type Caller, signedIn, withAccount } from './caller.ts';

export const MAX_LINKED_PLAYERS = 20;
export const LINK_CODE_LIFE_MS = 10 * 60_000;
/** In groups of four, they come to 52 random bits. */
const CODE_GROUPS = 3;

const WITH_NAMES = {
  keyPlayer: { include: { player: true, apiKey: { include: { owner: true } } } },
} as const;

type LinkRow = Prisma.AccountLinkGetPayload<{ include: typeof WITH_NAMES }>;

export interface LinkCode {
  readonly code: string;
  readonly expiresAt: Date;
}

/** A chat bot's user, as the holder of an account gets to know them. */
export interface LinkedPlayer {
  readonly id: string;
  readonly name: string;
  readonly keyName: string;
  readonly keyOwnerName: string;
  readonly linkedAt: Date | null;
}

export interface LinkOutcome {
  readonly player: LinkedPlayer;
  readonly notes: readonly string[];
}

/** Makes one member of the two in each league, and says where it could not. Safe to call twice. */
export type JoinMembers = (account: Caller, keyPlayerId: string) => Promise<string[]>;

function describe({ keyPlayer: { player, apiKey }, linkedAt }: LinkRow): LinkedPlayer {
  const { id, name } = player;
  return { id, name, keyName: apiKey.name, keyOwnerName: apiKey.owner.name, linkedAt };
}

function asKeyPlayer(someone: Caller | null): Caller {
  const caller = signedIn(someone);
  if (caller.grant && caller.apiKeyId === null) return caller;
  throw new Refusal('FORBIDDEN', 'That needs a token from signInKeyPlayer.');
}

function wrongCode(): Refusal {
  const message = 'That code is wrong, used or too old. Ask the chat bot for a new one.';
  return new Refusal('NOT_FOUND', message, { field: 'code' });
}

/**
 * A link says whose league results a chat user's games are, and nothing else. The two stay separate
 * players, so no token of the key ever speaks for the account.
 */
export class AccountLinks {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly clock: Clock,
    private readonly joinMembers: JoinMembers,
  ) {}

  /** Ends the player's earlier code. */
  async createCode(caller: Caller | null): Promise<LinkCode> {
    const { playerId } = asKeyPlayer(caller);
    const code = Array.from({ length: CODE_GROUPS }, () => newTypedCode(systemRandom, 4)).join('-');
    const expiresAt = new Date(this.clock.now() + LINK_CODE_LIFE_MS);
    const data = { codeHash: sha256(readTypedCode(code)), codeExpiresAt: expiresAt };
    const [, { count }] = await this.prisma.$transaction([
      this.prisma.accountLink.createMany({ data: { ...data, playerId }, skipDuplicates: true }),
      this.prisma.accountLink.updateMany({ where: { playerId, accountId: null }, data }),
    ]);
    if (count === 0)
      throw new Refusal('CONFLICT', 'You are already linked to an account. Unlink it first.');
    return { code, expiresAt };
  }

  /** Whom a code would link, for the account's holder to see before agreeing. */
  async preview(caller: Caller | null, code: string): Promise<LinkedPlayer> {
    const where = this.openTo(withAccount(caller), code);
    const row = await this.prisma.accountLink.findFirst({ where, include: WITH_NAMES });
    if (!row) throw wrongCode();
    return describe(row);
  }

  async link(someone: Caller | null, code: string): Promise<LinkOutcome> {
    const caller = withAccount(someone);
    const accountId = caller.playerId;
    const { id, linkedAt, ...names } = await this.preview(caller, code);
    const data = { accountId, linkedAt: linkedAt ?? new Date(this.clock.now()) };
    await this.prisma.$transaction(async (tx) => {
      const { count } = await tx.accountLink.updateMany({ where: this.openTo(caller, code), data });
      if (count === 0) throw wrongCode();
      const account = await lockOwner<{ deleted_at: Date | null }>(
        tx,
        'players',
        accountId,
        'deleted_at',
      );
      if (account?.deleted_at)
        throw new Refusal('UNAUTHENTICATED', 'This account has been deleted.');
      const linked = await tx.accountLink.count({ where: { accountId } });
      checkRoomFor('linked chat users', linked, MAX_LINKED_PLAYERS, {
        advice: 'Unlink one first.',
      });
    });
    // After the commit: a league that is counting a game holds its own lock and waits for the link's.
    const notes = await this.joinMembers(caller, id);
    return { player: { id, ...names, linkedAt: data.linkedAt }, notes };
  }

  async list(caller: Caller | null): Promise<LinkedPlayer[]> {
    const rows = await this.prisma.accountLink.findMany({
      where: { accountId: withAccount(caller).playerId },
      orderBy: [{ linkedAt: 'desc' }, { playerId: 'desc' }],
      include: WITH_NAMES,
    });
    return rows.map(describe);
  }

  /** From the account's side. False if there was no such link. */
  unlinkPlayer(caller: Caller | null, playerId: string): Promise<boolean> {
    return this.unlink({ playerId, accountId: withAccount(caller).playerId });
  }

  /** From the chat user's side. False if there was no link. */
  unlinkAccount(caller: Caller | null): Promise<boolean> {
    return this.unlink({ playerId: asKeyPlayer(caller).playerId, accountId: { not: null } });
  }

  private async unlink(where: Prisma.AccountLinkWhereInput): Promise<boolean> {
    return (await this.prisma.accountLink.deleteMany({ where })).count > 0;
  }

  private openTo({ playerId }: Caller, code: string): Prisma.AccountLinkWhereInput {
    return {
      codeHash: sha256(readTypedCode(code)),
      codeExpiresAt: { gt: new Date(this.clock.now()) },
      OR: [{ accountId: null }, { accountId: playerId }],
    };
  }
}
