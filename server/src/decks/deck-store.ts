import type { Bus } from '../db/bus.ts';
import { lockOwner } from '../db/counted-limits.ts';
import type { PrismaClient, Transaction } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import type { Clock } from '../support/clock.ts';
import { newId } from '../support/ids.ts';
import type { DeckVisibility, StoredDeck } from './access.ts';
import { bytesOfVersion, checkRoomForBytes, checkRoomForDeck } from './allowance.ts';
import {
  type Card,
  type CardChange,
  changesBetween,
  countChanges,
  type DraftCard,
  positioned,
} from './card-list.ts';
import { CardStore } from './card-store.ts';
import { type DeckReader, deckReader } from './deck-reader.ts';
import type { DeckDetails, StoredLabels } from './details.ts';

/** A deck's cards, details or editors changed. The key is the deck's id. */
export const DECK_TOPIC = 'deck';

export const WITH_EDITORS = {
  editors: { select: { playerId: true }, orderBy: [{ addedAt: 'asc' }, { playerId: 'asc' }] },
} satisfies Prisma.DeckInclude;

export type VersionCause = 'CREATED' | 'EDITED' | 'IMPORTED' | 'RESTORED';

export interface NewDeck extends DeckDetails, StoredLabels {
  readonly id?: string;
  readonly ownerId: string | null;
  readonly visibility: DeckVisibility;
  readonly forkedFromId?: string;
  readonly createdAt?: Date;
}

export interface Revision {
  readonly cause: VersionCause;
  readonly authorId: string | null;
}

/** Every write to a deck holds its row's lock, so instances take turns. */
export class DeckStore {
  readonly prisma: PrismaClient;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly cards: CardStore;
  readonly find: DeckReader;

  constructor({ database, prisma, bus, clock }: Infrastructure) {
    this.prisma = prisma;
    this.bus = bus;
    this.clock = clock;
    this.cards = new CardStore(prisma);
    this.find = deckReader(database);
  }

  async create(
    deck: NewDeck,
    drafts: readonly DraftCard[],
    cause: VersionCause,
  ): Promise<StoredDeck> {
    const cards = positioned(drafts);
    const stored = await this.prisma.$transaction(async (transaction) => {
      if (deck.ownerId !== null) await checkRoomForDeck(transaction, deck.ownerId);
      const now = this.now();
      const created = await transaction.deck.create({
        data: {
          id: newId(),
          createdAt: now,
          ...deck,
          version: 1,
          cardCount: cards.length,
          updatedAt: now,
        },
        include: WITH_EDITORS,
      });
      await this.writeVersion(transaction, created, changesBetween([], cards), {
        cause,
        authorId: deck.ownerId,
      });
      return created;
    });
    this.cards.remember(stored, cards);
    return stored;
  }

  /** `decide` refuses, or gives the columns and relations to change. */
  async update(
    id: string,
    decide: (
      deck: StoredDeck | null,
      transaction: Transaction,
    ) => Promise<Prisma.DeckUncheckedUpdateInput> | Prisma.DeckUncheckedUpdateInput,
  ): Promise<StoredDeck> {
    const updated = await this.prisma.$transaction(async (transaction) => {
      const data = await decide(await this.lock(transaction, id), transaction);
      return this.write(transaction, id, data);
    });
    this.bus.publish(DECK_TOPIC, id);
    return updated;
  }

  /** Makes a version with the cards that `revise` gives, unless they are the same as before. */
  async reviseCards<Result extends { readonly cards: readonly DraftCard[] }>(
    id: string,
    revision: Revision,
    admit: (deck: StoredDeck | null) => StoredDeck,
    revise: (present: readonly Card[]) => Result | Promise<Result>,
  ): Promise<{ deck: StoredDeck; baseVersion: number; result: Result }> {
    const { cards, ...revised } = await this.prisma.$transaction(async (transaction) => {
      let deck = admit(await this.lock(transaction, id));
      const baseVersion = deck.version;
      const present = await this.cards.within(transaction, deck);
      const result = await revise(present);
      const cards = positioned(result.cards);
      const changes = changesBetween(present, cards);
      if (changes.length > 0) {
        deck = await this.write(transaction, id, {
          version: baseVersion + 1,
          cardCount: cards.length,
        });
        await this.writeVersion(transaction, deck, changes, revision);
      }
      return { deck, baseVersion, result, cards };
    });
    if (revised.deck.version !== revised.baseVersion) {
      this.cards.remember(revised.deck, cards);
      this.bus.publish(DECK_TOPIC, id);
    }
    return revised;
  }

  now(): Date {
    return new Date(this.clock.now());
  }

  async lock(transaction: Transaction, id: string): Promise<StoredDeck | null> {
    await lockOwner(transaction, 'decks', id);
    return transaction.deck.findUnique({ where: { id }, include: WITH_EDITORS });
  }

  write(
    transaction: Transaction,
    id: string,
    data: Prisma.DeckUncheckedUpdateInput,
  ): Promise<StoredDeck> {
    return transaction.deck.update({
      where: { id },
      data: { ...data, updatedAt: this.now() },
      include: WITH_EDITORS,
    });
  }

  private async writeVersion(
    transaction: Transaction,
    deck: StoredDeck,
    changes: readonly CardChange[],
    revision: Revision,
  ): Promise<void> {
    const counts = countChanges(changes);
    const { id: deckId, ownerId, version, cardCount, updatedAt: createdAt } = deck;
    const bytes = bytesOfVersion(changes);
    // Whoever has no room left can still take cards out.
    const onlyRemoves = changes.length > 0 && counts.removedCount === changes.length;
    if (ownerId !== null && !onlyRemoves) await checkRoomForBytes(transaction, ownerId, bytes);
    await transaction.deck.updateMany({
      where: { id: deckId },
      data: { storedBytes: { increment: bytes } },
    });
    await transaction.deckVersion.create({
      data: { deckId, version, cardCount, createdAt, ...revision, ...counts },
    });
    await this.cards.write(transaction, deck, changes);
  }
}
