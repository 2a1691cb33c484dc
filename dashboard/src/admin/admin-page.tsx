'use client';
import { Page, RequireSignIn, Tabs, useTab } from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { DeckReports } from './deck-reports.tsx';
import { LiveGames } from './live-games.tsx';
import { Overview } from './overview.tsx';
import { Players } from './players.tsx';
import { PublicDecks } from './public-decks.tsx';

// Each has its own address, so that one tab's search is not carried into the next.
const tabs = [
  { id: 'server', label: 'Server', href: '/admin/' },
  { id: 'games', label: 'Games', href: '/admin/?tab=games' },
  { id: 'players', label: 'Players', href: '/admin/?tab=players' },
  { id: 'decks', label: 'Decks', href: '/admin/?tab=decks' },
] as const;

export function AdminPage(): ReactNode {
  const tab = useTab(tabs);
  return (
    <Page title="Administration" width="medium">
      <RequireSignIn needs="admin" to="see this page">
        <Tabs label="Administration" tabs={tabs} current={tab} />
        {tab === 'server' && <Overview />}
        {tab === 'games' && <LiveGames />}
        {tab === 'players' && <Players />}
        {tab === 'decks' && <DeckReports />}
        {tab === 'decks' && <PublicDecks />}
      </RequireSignIn>
    </Page>
  );
}
