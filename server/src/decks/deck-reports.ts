import { asAdmin, type Caller, signedIn } from '../accounts/caller.ts';
import { checkRoomFor } from '../db/counted-limits.ts';
import type { DeckReport } from '../db/generated/client.ts';
import { newId } from '../support/ids.ts';
import {
  byCreation,
  loadPage,
  newestFirst,
  type Page,
  type PageRequest,
} from '../support/pages.ts';
import { Refusal } from '../support/refusal.ts';
import { cleanText } from '../support/text.ts';
import { visible } from './access.ts';
import type { DeckStore } from './deck-store.ts';

export const MAX_REPORT_LENGTH = 500;
export const MAX_REPORTS = 100;

/** Word to the admins that a deck which anyone can open should not be there. */
export class DeckReports {
  constructor(private readonly store: DeckStore) {}

  /** A person's second report of a deck replaces their first. */
  async file(someone: Caller | null, deckId: string, given: string): Promise<void> {
    const caller = signedIn(someone);
    const { playerId } = caller;
    const reason = cleanText('reason', given, {
      maxLength: MAX_REPORT_LENGTH,
      mayBreakLines: true,
    });
    await this.store.prisma.$transaction(async (transaction) => {
      const deck = visible(await this.store.lock(transaction, deckId), caller);
      if (deck.ownerId === null || deck.visibility === 'PRIVATE' || deck.deletedAt)
        throw new Refusal('CONFLICT', 'Only a deck that someone has published can be reported.');
      await transaction.deckReport.deleteMany({ where: { deckId, playerId } });
      const count = await transaction.deckReport.count({ where: { deckId } });
      checkRoomFor('reports of a deck', count + 1, MAX_REPORTS, {
        advice: 'The admins have those.',
      });
      const data = { id: newId(), deckId, playerId, reason, createdAt: this.store.now() };
      await transaction.deckReport.create({ data });
    });
  }

  /** Those of decks that others can still open. */
  list(caller: Caller | null, request: PageRequest): Promise<Page<DeckReport>> {
    asAdmin(caller);
    const where = { deck: { visibility: { not: 'PRIVATE' }, deletedAt: null } };
    return loadPage(request, {
      find: (take, after) => this.store.prisma.deckReport.findMany(newestFirst(where, take, after)),
      positionOf: byCreation,
      toNode: (report) => report,
    });
  }

  async dismiss(caller: Caller | null, id: string): Promise<void> {
    asAdmin(caller);
    await this.store.prisma.deckReport.deleteMany({ where: { id } });
  }
}
