import { type Caller, withAccount } from '../accounts/caller.ts';
import type { DeckVersion } from '../db/generated/client.ts';
import { batchedBy } from '../support/batched.ts';
import { mapStream } from '../support/channel.ts';
import { loadPage, type Page, type PageRequest } from '../support/pages.ts';
import { checkRange } from '../support/refusal.ts';
import { cleanName, MAX_TITLE_LENGTH } from '../support/text.ts';
import { editable, maySee, roleIn, type StoredDeck, visible } from './access.ts';
import { type Card, type CardChange, type ChangeCounts, countChanges } from './card-list.ts';
import type { VersionSpan } from './card-store.ts';
import { DECK_TOPIC, type DeckStore } from './deck-store.ts';

/** What brings a copy of the cards at `fromVersion` up to the deck's version. */
export interface CardDelta {
  readonly fromVersion: number;
  readonly cards: readonly Card[];
  readonly removedIds: readonly string[];
}

export interface DeckUpdate {
  readonly deck: StoredDeck;
  readonly delta: CardDelta;
}

/** How many cards, as they were and as they became, make up a version's changes. For many, about. */
export function cardsChangedIn(row: DeckVersion, since = row.version - 1): number {
  if (since < row.version - 1) return 2 * row.cardCount;
  return row.addedCount + row.removedCount + 2 * (row.changedCount + row.movedCount);
}

/** Earlier versions may hold what was taken out before publishing, so only editors see them. */
export class DeckHistory {
  constructor(private readonly store: DeckStore) {}

  async list(
    caller: Caller | null,
    deck: StoredDeck,
    request: PageRequest,
  ): Promise<Page<DeckVersion> | null> {
    if (!roleIn(deck, caller)) return null;
    return loadPage(request, {
      find: (take, after) =>
        this.store.prisma.deckVersion.findMany({
          where: {
            deckId: deck.id,
            version: { lt: Math.min(Number(after?.id) || Infinity, deck.version + 1) },
          },
          orderBy: { version: 'desc' },
          take,
        }),
      positionOf: (row) => ({ at: row.createdAt, id: String(row.version) }),
      toNode: (row) => row,
    });
  }

  async find(
    caller: Caller | null,
    deck: StoredDeck,
    version: number,
  ): Promise<DeckVersion | null> {
    return roleIn(deck, caller) ? this.findVersion(`${deck.id} ${version}`) : null;
  }

  cardsAt({ deckId, version, cardCount }: DeckVersion): Promise<readonly Card[]> {
    return this.store.cards.at({ id: deckId, version, cardCount });
  }

  changesIn(row: DeckVersion, since?: number | null): Promise<CardChange[]> {
    const { deckId: id, version } = row;
    const from = checkRange('since', since ?? version - 1, 0, version - 1);
    return this.store.cards.changesIn({ id, from, version, rows: cardsChangedIn(row, from) });
  }

  lastOf({ id, version }: VersionSpan): Promise<DeckVersion | null> {
    return this.findVersion(`${id} ${version}`);
  }

  /** A card that was added and then reworded counts once, as added. */
  async countsIn(span: VersionSpan): Promise<ChangeCounts> {
    const only = span.version === span.from + 1 ? await this.lastOf(span) : null;
    return only ?? countChanges(await this.store.cards.changesIn(span));
  }

  async name(
    someone: Caller | null,
    deckId: string,
    version: number,
    given: string,
  ): Promise<DeckVersion> {
    const caller = withAccount(someone);
    checkRange('version', version, 1, editable(await this.store.find(deckId), caller).version);
    const name = given.trim() === '' ? null : cleanName('name', given, MAX_TITLE_LENGTH);
    return this.store.prisma.deckVersion.update({
      where: { deckId_version: { deckId, version } },
      data: { name },
    });
  }

  /** It holds only cards that are in the deck now, so anyone who sees the deck may have it. */
  async deltaSince(deck: StoredDeck, fromVersion: number, field: string): Promise<CardDelta> {
    checkRange(field, fromVersion, 0, deck.version);
    if (fromVersion === 0)
      return { fromVersion, cards: await this.store.cards.at(deck), removedIds: [] };
    const { id, version, cardCount: rows } = deck;
    const changes =
      fromVersion === version
        ? []
        : await this.store.cards.changesIn({ id, from: fromVersion, version, rows });
    return {
      fromVersion,
      cards: changes.flatMap((change) => change.after ?? []),
      removedIds: changes.flatMap((change) => (change.after ? [] : change.id)),
    };
  }

  /** The deck as it stands, and then after each change, until the caller may no longer see it. */
  async follow(
    caller: Caller | null,
    id: string,
    after: number | null,
  ): Promise<AsyncIterableIterator<DeckUpdate>> {
    const { version } = visible(await this.store.find(id), caller);
    let sent = checkRange('after', after ?? version, 0, version);
    const notices = this.store.bus.watch(DECK_TOPIC, id);
    notices.push(id);
    return mapStream(notices, async () => {
      const deck = await this.store.find(id);
      if (!deck || !maySee(deck, caller)) {
        await notices.return();
        return null;
      }
      const delta = await this.deltaSince(deck, sent, 'after');
      sent = deck.version;
      return { deck, delta };
    });
  }

  private readonly findVersion = batchedBy(
    (row: DeckVersion) => `${row.deckId} ${row.version}`,
    (keys) =>
      this.store.prisma.deckVersion.findMany({
        where: {
          OR: keys
            .map((key) => key.split(' '))
            .map(([deckId, version]) => ({ deckId, version: Number(version) })),
        },
      }),
  );
}
