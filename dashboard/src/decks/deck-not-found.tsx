import type { ReactNode } from 'react';
import { ButtonLink, NotFound, useSession, useSignInAddress } from '@/kit/index.ts';

export function DeckNotFound(): ReactNode {
  const { viewer } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  const action = viewer ? (
    <ButtonLink href="/decks/">See all decks</ButtonLink>
  ) : (
    <ButtonLink href={signIn}>Sign in</ButtonLink>
  );
  return <NotFound thing="deck" action={action} />;
}
