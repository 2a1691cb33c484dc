'use client';
import type { ReactNode } from 'react';
import { Button, EmptyState, Page } from '@/kit/index.ts';

export default function CrashPage(): ReactNode {
  return (
    <Page title="Something went wrong" hideHeading>
      <EmptyState
        title="We dropped the cards"
        symbol="!"
        action={<Button onClick={() => location.reload()}>Reload the page</Button>}
      >
        This page ran into a fault. Your games and decks are safe on the server.
      </EmptyState>
    </Page>
  );
}
