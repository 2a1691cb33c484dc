import type { DeckAudience } from '@/generated/graphql.ts';
import type { Option } from '@/kit/index.ts';

export const AUDIENCES: readonly Option<DeckAudience>[] = [
  { value: 'EVERYONE', label: 'Any age' },
  { value: 'CHILDREN', label: 'Young children' },
  { value: 'CLASSROOM', label: 'A classroom' },
  { value: 'ADULTS', label: 'Grown-ups' },
];

/** An older browser knows no names, and shows the tag. */
export function languageName(tag: string): string {
  if (!('DisplayNames' in Intl)) return tag;
  return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
}

/** Those that the deck's editors have stated. */
export function labelsOf(deck: { language: string | null; audience: DeckAudience }): string[] {
  const audience = AUDIENCES.find(({ value }) => value === deck.audience)?.label;
  return [deck.language && languageName(deck.language), audience].flatMap((label) => label || []);
}
