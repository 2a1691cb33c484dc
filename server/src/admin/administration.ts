import { asAdmin, type Caller, signedIn } from '../accounts/caller.ts';
import { type AccountDetails, detailsOf, PLAYER_TOPIC } from '../accounts/players.ts';
import type { SignUps } from '../accounts/sign-ups.ts';
import type { Prisma } from '../db/generated/client.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import type { Decks } from '../decks/decks.ts';
import type { GameView } from '../engine/rules/view.ts';
import type { Games } from '../lobby/games.ts';
import {
  byCreation,
  loadPage,
  newestFirst,
  type Page,
  type PageRequest,
} from '../support/pages.ts';
import { badInput, notFound } from '../support/refusal.ts';
import { cleanText, foldText, MAX_TITLE_LENGTH } from '../support/text.ts';

/** Finds live games by `dueAt`, which is indexed, and which every live game has. */
export const IS_LIVE: Prisma.GameWhereInput = { dueAt: { not: null } };

export interface AdministrationParts extends Infrastructure {
  readonly games: Games;
  readonly decks: Decks;
  readonly signUps: SignUps;
}

function containing(text: string): Prisma.StringFilter<'Player'> {
  return { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
}

/** Usernames are shown as "@mia", so people search for them that way. */
function matching(search: string): Prisma.PlayerWhereInput {
  const text = cleanText('search', search, { maxLength: MAX_TITLE_LENGTH, mayBeEmpty: true });
  if (text === '') return {};
  const usernameKey = containing(foldText(text.replace(/^@/, '')));
  return { OR: [{ id: text }, { name: containing(text) }, { usernameKey }] };
}

/** What admins can see and do. They get games as a spectator does. */
export class Administration {
  constructor(private readonly parts: AdministrationParts) {}

  liveGames(caller: Caller | null, request: PageRequest): Promise<Page<GameView>> {
    asAdmin(caller);
    const { prisma, games } = this.parts;
    const select = { id: true, createdAt: true };
    return loadPage(request, {
      find: (take, after) => prisma.game.findMany({ ...newestFirst(IS_LIVE, take, after), select }),
      positionOf: byCreation,
      toNode: ({ id }) => games.get(caller, id),
    });
  }

  accounts(
    caller: Caller | null,
    search: string,
    request: PageRequest,
  ): Promise<Page<AccountDetails>> {
    asAdmin(caller);
    const where = { deletedAt: null, ...matching(search) };
    return loadPage(request, {
      find: (take, after) => this.parts.prisma.player.findMany(newestFirst(where, take, after)),
      positionOf: byCreation,
      toNode: detailsOf,
    });
  }

  async isOnlyAdmin(someone: Caller | null): Promise<boolean> {
    const { playerId, isAdmin } = signedIn(someone);
    const others = { isAdmin: true, disabledAt: null, id: { not: playerId } };
    return isAdmin && (await this.parts.prisma.player.count({ where: others })) === 0;
  }

  async endGame(someone: Caller | null, gameId: string): Promise<GameView> {
    const admin = asAdmin(someone);
    const { game } = await this.parts.games.move(admin, { gameId }, { name: 'END_AS_ADMIN' });
    this.record(admin, { gameId }, 'An admin ended a game');
    return game;
  }

  /** Tokens are kept, as a guest who is enabled again has nothing else. */
  async setDisabled(
    someone: Caller | null,
    playerId: string,
    isDisabled: boolean,
  ): Promise<AccountDetails> {
    const admin = asAdmin(someone);
    const { prisma, bus, clock } = this.parts;
    if (isDisabled && playerId === admin.playerId) {
      throw badInput('playerId', 'You cannot disable yourself.');
    }
    const [player] = await prisma.player.updateManyAndReturn({
      where: { id: playerId, deletedAt: null },
      data: { disabledAt: isDisabled ? new Date(clock.now()) : null },
    });
    if (!player) throw notFound('player', 'playerId');
    bus.publish(PLAYER_TOPIC, playerId);
    this.record(admin, { playerId }, `An admin ${isDisabled ? 'disabled' : 'enabled'} a player`);
    return detailsOf(player);
  }

  async unpublishDeck(someone: Caller | null, deckId: string): Promise<void> {
    const admin = asAdmin(someone);
    await this.parts.decks.unpublish(deckId);
    this.record(admin, { deckId }, 'An admin unpublished a deck');
  }

  async setSignUpsOpen(someone: Caller | null, isOpen: boolean): Promise<void> {
    const admin = asAdmin(someone);
    await this.parts.signUps.setOpen(isOpen);
    this.record(admin, {}, `An admin ${isOpen ? 'opened' : 'closed'} sign-ups`);
  }

  private record(admin: Caller, subject: object, message: string): void {
    this.parts.log.info({ adminId: admin.playerId, ...subject }, message);
  }
}
