import { type DeckAudience, DeckLanguagesDocument } from '@/generated/graphql.ts';
import { Select, useAddress, useLoad } from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { AUDIENCES, languageName } from './labels.ts';

export interface DeckFilter {
  readonly language: string | null;
  readonly audience: DeckAudience | null;
}

/** It lives in the address, where anything may stand. */
export function useDeckFilter(): DeckFilter {
  const address = useAddress();
  return {
    language: /^[a-z]{2,3}$/.exec(address.get('language') ?? '')?.[0] ?? null,
    audience: AUDIENCES.find(({ value }) => value === address.get('audience'))?.value ?? null,
  };
}

export function DeckFilters(): ReactNode {
  const address = useAddress();
  const { language, audience } = useDeckFilter();
  const known = useLoad(DeckLanguagesDocument, {}).data?.deckLanguages ?? [];
  const languages = [...new Set([...known, ...(language ? [language] : [])])];
  return (
    <>
      <Select
        label="Language"
        hideLabel
        value={language ?? ''}
        onChange={(value) => address.set({ language: value })}
        options={[
          { value: '', label: 'Any language' },
          ...languages.map((value) => ({ value, label: languageName(value) })),
        ]}
      />
      <Select<DeckAudience | ''>
        label="Audience"
        hideLabel
        value={audience ?? ''}
        onChange={(value) => address.set({ audience: value })}
        options={[{ value: '', label: 'Any audience' }, ...AUDIENCES]}
      />
    </>
  );
}
