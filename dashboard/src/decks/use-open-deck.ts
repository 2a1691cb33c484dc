import {
  DeckDetailsDocument,
  type DeckDetailsFragment,
  type DeckDetailsQuery,
} from '@/generated/graphql.ts';
import { type Load, useLoad, useSession } from '@/kit/index.ts';
import { useState } from 'react';

interface OpenDeck {
  readonly load: Load<DeckDetailsQuery>;
  /** Null until it is also known who is signed in, since unsaved edits belong to a player. */
  readonly deck: DeckDetailsFragment | null;
}

/** A deck that stays open when loading it again fails. Only the server's word closes it. */
export function useOpenDeck(id: string): OpenDeck {
  const load = useLoad(DeckDetailsDocument, { id });
  const { token, viewer } = useSession();
  const [last, setLast] = useState<DeckDetailsFragment | null>(null);
  const kept = last?.id === id ? last : null;
  const deck = load.data && !load.failure ? load.data.deck : kept;
  if (deck !== last) setLast(deck);
  return { load, deck: token === null || viewer ? deck : null };
}
