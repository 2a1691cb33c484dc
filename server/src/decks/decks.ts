import { type Caller, signedIn, type Someone, withAccount } from '../accounts/caller.ts';
import { checkRoomFor } from '../db/counted-limits.ts';
import type { Transaction } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import {
  byCreation,
  loadPage,
  newestFirst,
  type Page,
  type PageRequest,
} from '../support/pages.ts';
import { badInput, notFound, Refusal } from '../support/refusal.ts';
import { cleanText, foldAccents, foldText } from '../support/text.ts';
import {
  type DeckVisibility,
  editable,
  maySee,
  owned,
  type StoredDeck,
  visible,
} from './access.ts';
import { checkRoomForDeck } from './allowance.ts';
import { BUILT_IN_DECK_ID } from './built-in/decks.ts';
import { installBuiltInDecks } from './built-in/install.ts';
import type { Card } from './card-list.ts';
import { DECK_TOPIC, type DeckStore, WITH_EDITORS } from './deck-store.ts';
import {
  cleanDetails,
  cleanLabels,
  cleanLanguage,
  type DeckLabels,
  searchTextOf,
} from './details.ts';
import { type PromptDeck, refuseIfEmpty } from './prompt-deck.ts';

export type DeckScope = 'ALL' | 'MINE' | 'PUBLIC' | 'BUILT_IN' | 'DELETED';

export interface DeckSearch extends DeckLabels {
  readonly search?: string | null;
  readonly scope?: DeckScope | null;
}

/** What is left out stays as it is. */
export interface DeckChanges extends DeckLabels {
  readonly name?: string | null;
  readonly description?: string | null;
  readonly visibility?: DeckVisibility | null;
}

export const MAX_EDITORS = 20;
const MAX_SEARCH_LENGTH = 200;

/** Finds, shares and deletes decks. Their cards change in DeckEditing. */
export class Decks {
  constructor(private readonly store: DeckStore) {}

  /** At each start. A migration empties the search text when the way to fold it has changed. */
  async prepare(): Promise<void> {
    const { prisma } = this.store;
    await installBuiltInDecks(this.store);
    for (const deck of await prisma.deck.findMany({ where: { searchText: '' } })) {
      const data = { searchText: searchTextOf(deck) };
      await prisma.deck.updateMany({ where: { id: deck.id, searchText: '' }, data });
    }
  }

  async find(caller: Someone | null, id: string): Promise<StoredDeck | null> {
    const deck = await this.store.find(id);
    return deck && maySee(deck, caller) ? deck : null;
  }

  cardsOf(deck: StoredDeck): Promise<readonly Card[]> {
    return this.store.cards.at(deck);
  }

  list(
    caller: Caller | null,
    { search, scope, ...labels }: DeckSearch,
    request: PageRequest,
  ): Promise<Page<StoredDeck>> {
    const conditions = [
      inScope(caller, scope ?? 'ALL'),
      ...matching(search ?? ''),
      ...labelled(labels),
    ];
    return loadPage(request, {
      find: (take, after) =>
        this.store.prisma.deck.findMany({
          ...newestFirst({ AND: conditions }, take, after),
          include: WITH_EDITORS,
        }),
      positionOf: byCreation,
      toNode: (deck) => deck,
    });
  }

  /** Those of the decks that `list` gives the caller, without their variants. */
  async languages(caller: Caller | null): Promise<string[]> {
    const where = inScope(caller, 'ALL');
    const rows = await this.store.prisma.deck.groupBy({ by: ['language'], where });
    return [...new Set(rows.flatMap(({ language }) => language?.split('-', 1) ?? []))].sort();
  }

  /** Refuses a deck that the caller may not see, or that is empty. A null id is the built-in deck. */
  async checkPlayable(caller: Someone, deckId: string | null): Promise<void> {
    const deck = await this.find(caller, deckId ?? BUILT_IN_DECK_ID);
    if (!deck || deck.deletedAt) throw notFound('deck', 'deckId');
    refuseIfEmpty(await this.atVersion(deck, deck.version));
  }

  /** The given version, whatever has happened since, or with null the newest. */
  async loadForPlay(deckId: string | null, version: number | null): Promise<PromptDeck> {
    const deck = await this.store.find(deckId ?? BUILT_IN_DECK_ID);
    if (!deck || (version ?? 0) > deck.version) throw notFound('deck', 'deckId');
    if (version === null && deck.deletedAt) {
      throw badInput('deckId', "This game's deck has been deleted. Open a game with another deck.");
    }
    return this.atVersion(deck, version ?? deck.version);
  }

  update(someone: Caller | null, id: string, changes: DeckChanges): Promise<StoredDeck> {
    const caller = withAccount(someone);
    return this.store.update(id, (found) => {
      const deck = editable(found, caller);
      const visibility = changes.visibility ?? deck.visibility;
      if (visibility !== deck.visibility) owned(deck, caller);
      const details = cleanDetails(
        changes.name ?? deck.name,
        changes.description ?? deck.description,
      );
      return { ...details, ...cleanLabels(changes), visibility };
    });
  }

  delete(someone: Caller | null, id: string): Promise<StoredDeck> {
    const caller = withAccount(someone);
    return this.store.update(id, (deck) => ({
      deletedAt: owned(deck, caller).deletedAt ?? this.store.now(),
    }));
  }

  restore(someone: Caller | null, id: string): Promise<StoredDeck> {
    const caller = withAccount(someone);
    return this.store.update(id, async (deck, transaction) => {
      if (owned(deck, caller).deletedAt) await checkRoomForDeck(transaction, caller.playerId);
      return { deletedAt: null };
    });
  }

  addEditor(someone: Caller | null, id: string, username: string): Promise<StoredDeck> {
    const caller = withAccount(someone);
    return this.store.update(id, async (found, transaction) => {
      const deck = editable(owned(found, caller), caller);
      const player = await transaction.player.findFirst({
        where: { usernameKey: foldText(username), deletedAt: null },
      });
      if (!player) throw notFound('username', 'username');
      if (player.id === deck.ownerId) throw badInput('username', 'You own this deck already.');
      if (deck.editors.some((editor) => editor.playerId === player.id)) return {};
      checkRoomFor('co-editors', deck.editors.length + 1, MAX_EDITORS, { field: 'username' });
      return { editors: { create: { playerId: player.id, addedAt: this.store.now() } } };
    });
  }

  /** Null when the caller has removed themselves, and can no longer see the deck. */
  async removeEditor(
    someone: Caller | null,
    id: string,
    playerId: string,
  ): Promise<StoredDeck | null> {
    const caller = withAccount(someone);
    const deck = await this.store.update(id, (found) => {
      const { ownerId } =
        playerId === caller.playerId ? editable(found, caller) : owned(found, caller);
      if (playerId === ownerId)
        throw badInput('playerId', 'The owner cannot leave a deck. Delete it instead.');
      return { editors: { deleteMany: { playerId } } };
    });
    return maySee(deck, caller) ? deck : null;
  }

  /** Makes a public or unlisted deck private. The caller has checked that an admin asks. */
  unpublish(id: string): Promise<StoredDeck> {
    return this.store.update(id, (deck) => {
      if (visible(deck, null).ownerId === null) {
        throw new Refusal('FORBIDDEN', 'A built-in deck cannot be unpublished.');
      }
      return { visibility: 'PRIVATE', reports: { deleteMany: {} } };
    });
  }

  /**
   * For an account that is being deleted: each shared deck goes to its longest-serving co-editor,
   * and the rest are deleted. Call what it returns after the commit, to tell those who watch.
   */
  async handOver(transaction: Transaction, playerId: string): Promise<() => void> {
    await transaction.deckReport.deleteMany({ where: { playerId } });
    const affected = await transaction.deck.findMany({
      where: involving(playerId),
      select: { id: true },
      orderBy: { id: 'asc' },
    });
    for (const { id } of affected) {
      const deck = await this.store.lock(transaction, id);
      if (deck)
        await this.store.write(transaction, id, withoutPlayer(deck, playerId, this.store.now()));
    }
    return () => affected.forEach(({ id }) => this.store.bus.publish(DECK_TOPIC, id));
  }

  private async atVersion(
    { id, name, language }: StoredDeck,
    version: number,
  ): Promise<PromptDeck> {
    return {
      deckId: id,
      version,
      name,
      language,
      cards: await this.store.cards.at({ id, version }),
    };
  }
}

function withoutPlayer(
  deck: StoredDeck,
  playerId: string,
  now: Date,
): Prisma.DeckUncheckedUpdateInput {
  if (deck.ownerId !== playerId) return { editors: { deleteMany: { playerId } } };
  const heir = deck.editors[0]?.playerId;
  return heir
    ? { ownerId: heir, editors: { deleteMany: { playerId: heir } } }
    : { deletedAt: deck.deletedAt ?? now };
}

function involving(playerId: string): Prisma.DeckWhereInput {
  return { OR: [{ ownerId: playerId }, { editors: { some: { playerId } } }] };
}

function inScope(caller: Caller | null, scope: DeckScope): Prisma.DeckWhereInput {
  if (scope === 'DELETED')
    return { ownerId: signedIn(caller).playerId, deletedAt: { not: null }, isPurged: false };
  if (scope === 'BUILT_IN') return { ownerId: null };
  if (scope === 'MINE') return { ...involving(signedIn(caller).playerId), deletedAt: null };
  const own = scope === 'ALL' && caller ? [involving(caller.playerId)] : [];
  return { OR: [{ visibility: 'PUBLIC' }, ...own], deletedAt: null };
}

/** A language also finds its variants, as en does en-GB. */
function labelled({ language, audience }: DeckLabels): Prisma.DeckWhereInput[] {
  const tag = language && cleanLanguage(language);
  const inLanguage = tag
    ? { OR: [{ language: tag }, { language: { startsWith: `${tag}-` } }] }
    : {};
  return [inLanguage, audience ? { audience } : {}];
}

function matching(search: string): Prisma.DeckWhereInput[] {
  const text = cleanText('search', search.replace(/\s+/g, ' '), {
    maxLength: MAX_SEARCH_LENGTH,
    mayBeEmpty: true,
  });
  const words = foldAccents(text).split(' ').filter(Boolean);
  // Prisma passes the wildcards of LIKE through.
  return words.map((word) => ({ searchText: { contains: word.replace(/[\\%_]/g, '\\$&') } }));
}
