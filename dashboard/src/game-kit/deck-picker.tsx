import type { ReactNode } from 'react';
import { DecksToPlayDocument, DeckToPlayDocument } from '@/generated/graphql.ts';
import { plural, Select, useLoad, type ValueProps } from '@/kit/index.ts';

/** The value is a deck’s id, or empty for the built-in deck. */
export function DeckPicker({ label, value, onChange }: ValueProps & { label: string }): ReactNode {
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
      label={label}
      name="deckId"
      value={value === builtInId ? '' : value}
      onChange={onChange}
      options={[{ value: '', label: 'The built-in deck' }, ...options]}
    />
  );
}
