import { type Caller, withAccount } from '../accounts/caller.ts';
import { checkRange } from '../support/refusal.ts';
import { mapInSlices } from '../support/slices.ts';
import { type DeckVisibility, editable, type StoredDeck, visible } from './access.ts';
import { newCard } from './card-list.ts';
import { checkCardCount, cleanCard, type Prompts } from './cards.ts';
import type { DeckStore } from './deck-store.ts';
import { cleanDetails, cleanLabels, type DeckLabels, nameFrom } from './details.ts';
import { applyEdits, type DeckEdit } from './edits.ts';

export interface DeckToCreate extends DeckLabels {
  readonly name: string;
  readonly description?: string | null;
  readonly visibility: DeckVisibility;
  readonly cards: readonly Partial<Prompts>[];
}

export class DeckEditing {
  constructor(private readonly store: DeckStore) {}

  async create(
    someone: Caller | null,
    { name, description, visibility, cards, ...labels }: DeckToCreate,
  ): Promise<StoredDeck> {
    const { playerId: ownerId } = withAccount(someone);
    const details = { ...cleanDetails(name, description ?? ''), ...cleanLabels(labels) };
    checkCardCount(cards.length, 'cards');
    const drafts = await mapInSlices(cards, (card, index) =>
      newCard(cleanCard(card, `cards.${index}`)),
    );
    return this.store.create({ ...details, ownerId, visibility }, drafts, 'CREATED');
  }

  async fork(
    someone: Caller | null,
    id: string,
    name: string | null | undefined,
  ): Promise<StoredDeck> {
    const caller = withAccount(someone);
    const source = visible(await this.store.find(id), caller);
    const description = source.ownerId === null ? '' : source.description;
    const details = cleanDetails(name ?? nameFrom(source.name, ' (fork)'), description);
    const deck = {
      ...details,
      ownerId: caller.playerId,
      visibility: 'PRIVATE',
      language: source.language,
      audience: source.audience,
      forkedFromId: id,
    } as const;
    return this.store.create(
      deck,
      await mapInSlices(await this.store.cards.at(source), newCard),
      'CREATED',
    );
  }

  async edit(someone: Caller | null, id: string, edits: readonly DeckEdit[]): Promise<StoredDeck> {
    const caller = withAccount(someone);
    const revised = await this.store.reviseCards(
      id,
      { cause: 'EDITED', authorId: caller.playerId },
      (deck) => editable(deck, caller),
      async (cards) => ({ cards: await applyEdits(cards, edits) }),
    );
    return revised.deck;
  }

  /** The old cards become a new version, so nothing since is lost. */
  async restoreVersion(someone: Caller | null, id: string, version: number): Promise<StoredDeck> {
    const caller = withAccount(someone);
    checkRange('version', version, 1, editable(await this.store.find(id), caller).version);
    const cards = await this.store.cards.at({ id, version });
    const revised = await this.store.reviseCards(
      id,
      { cause: 'RESTORED', authorId: caller.playerId },
      (deck) => editable(deck, caller),
      () => ({ cards }),
    );
    return revised.deck;
  }
}
