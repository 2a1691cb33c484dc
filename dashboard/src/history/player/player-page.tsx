'use client';
import { type ReactNode, Suspense } from 'react';
import { GAMES } from '@/games/index.ts';
import { type PlayerFiguresFragment, PlayerStatisticsDocument } from '@/generated/graphql.ts';
import {
  EmptyState,
  Loaded,
  Loading,
  NotFound,
  Notice,
  Page,
  RequireSignIn,
  Tabs,
  useAddress,
  useLoad,
  useSession,
  useTab,
} from '@/kit/index.ts';
import { GameList, useGames } from '../list/game-list.tsx';

export function PlayerPage(): ReactNode {
  const { viewer } = useSession();
  const id = useAddress().get('id') ?? viewer?.id ?? '';
  const load = useLoad(PlayerStatisticsDocument, { id }, { pause: !viewer });
  const player = viewer && load.data?.playerStatistics?.player;
  return (
    <Page
      title={player?.name ?? 'Player'}
      back={{ href: '/history/', label: 'History' }}
      lead={
        player &&
        (id === viewer.id
          ? 'How good your memory is, going by your finished games.'
          : 'Going by their finished games that you may see.')
      }
    >
      <RequireSignIn needs="player" to="see a player’s games">
        <Loaded load={load}>
          {({ playerStatistics }) =>
            playerStatistics ? (
              <PlayerTabs statistics={playerStatistics} />
            ) : (
              <NotFound thing="player" />
            )
          }
        </Loaded>
      </RequireSignIn>
    </Page>
  );
}

function PlayerTabs({ statistics }: { statistics: PlayerFiguresFragment }): ReactNode {
  const gameTabs = GAMES.map((game) => ({
    id: game.kind.toLowerCase().replaceAll('_', '-'),
    label: game.title,
    Figures: game.Figures,
    isPlayed: game.gamesPlayed(statistics) > 0,
  })).sort((a, b) => Number(b.isPlayed) - Number(a.isPlayed));
  const tabs = [...gameTabs, { id: 'games', label: 'Games' }];
  const tab = useTab(tabs);
  const shown = gameTabs.find(({ id }) => id === tab);
  return (
    <>
      <Tabs label="About this player" tabs={tabs} current={tab} />
      {shown && statistics.hasOlderGames && (
        <Notice>These figures come from the newest 1,000 games.</Notice>
      )}
      {!shown ? (
        <PlayerGames playerId={statistics.player.id} />
      ) : shown.isPlayed ? (
        <Suspense fallback={<Loading />}>
          <shown.Figures statistics={statistics} />
        </Suspense>
      ) : (
        <EmptyState title={`No finished game of ${shown.label} yet`} symbol="0">
          The figures appear once one has been played to its end.
        </EmptyState>
      )}
    </>
  );
}

function PlayerGames({ playerId }: { playerId: string }): ReactNode {
  const games = useGames({ playerId });
  return (
    <GameList
      games={games}
      playerId={playerId}
      empty={<EmptyState title="No games to show" symbol="0" />}
    />
  );
}
