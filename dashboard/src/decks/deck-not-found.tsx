import { ButtonLink, NotFound } from '@/kit/index.ts';
import type { ReactNode } from 'react';

export function DeckNotFound(): ReactNode {
  return <NotFound thing="deck" action={<ButtonLink href="/decks/">See all decks</ButtonLink>} />;
}
