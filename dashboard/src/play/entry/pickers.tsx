import type { ReactNode } from 'react';
import {
  DecksToPlayDocument,
  DeckToPlayDocument,
  LeaguesToPlayInDocument,
} from '@/generated/graphql.ts';
import { plural, Select, useLoad, useSession } from '@/kit/index.ts';

interface PickerProps {
  /** An id, or the empty string for none. */
  readonly value: string;
  readonly onChange: (id: string) => void;
}

export function DeckPicker({ value, onChange }: PickerProps): ReactNode {
  const listed = useLoad(DecksToPlayDocument, {}).data?.decks.nodes ?? [];
  const isListed = value === '' || listed.some(({ id }) => id === value);
  // A link can name a deck that is in no list.
  const linked = useLoad(DeckToPlayDocument, { id: value }, { pause: isListed }).data?.deck;
  const builtInId = listed.find((deck) => deck.isBuiltIn)?.id;
  const options = listed
    .filter((deck) => !deck.isBuiltIn && (deck.cardCount > 0 || deck.id === value))
    .map(({ id, name, cardCount }) => ({
      value: id,
      label: `${name} (${plural(cardCount, 'card')})`,
    }));
  if (!isListed) options.unshift({ value, label: linked?.name ?? 'The linked deck' });
  return (
    <Select
      label="Deck of distractions"
      name="deckId"
      value={value === builtInId ? '' : value}
      onChange={onChange}
      options={[{ value: '', label: 'The built-in deck' }, ...options]}
    />
  );
}

/** Only for someone who is in a league, or came by a league's link. */
export function LeaguePicker({ value, onChange }: PickerProps): ReactNode {
  const pause = useSession().token === null;
  const leagues = useLoad(LeaguesToPlayInDocument, {}, { pause }).data?.leagues.nodes ?? [];
  const options = leagues.map(({ id, name }) => ({ value: id, label: name }));
  if (value !== '' && !leagues.some(({ id }) => id === value))
    options.push({ value, label: 'The linked league' });
  if (options.length === 0) return null;
  return (
    <Select
      label="Counts for a league"
      name="leagueId"
      value={value}
      onChange={onChange}
      options={[{ value: '', label: 'No, just for fun' }, ...options]}
    />
  );
}
