'use client';
import type { ReactNode } from 'react';
import { PlayerStatisticsDocument, type PlayerStatisticsQuery } from '@/generated/graphql.ts';
import {
  EmptyState,
  RequireSignIn,
  Loaded,
  NotFound,
  Notice,
  Page,
  type Tab,
  Tabs,
  useAddress,
  useLoad,
  useSession,
  useTab,
} from '@/kit/index.ts';
import { GameList, useGames } from '../list/game-list.tsx';
import { DistractionFigures } from '@/games/distraction/figures.tsx';
import { NoPassFigures } from '@/games/no-pass/figures.tsx';

type Statistics = NonNullable<PlayerStatisticsQuery['playerStatistics']>;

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

function PlayerTabs({ statistics }: { statistics: Statistics }): ReactNode {
  const { player, distraction, noPass, hasOlderGames } = statistics;
  const kinds: Tab[] = [
    { id: 'distraction', label: 'Distraction' },
    { id: 'no-pass', label: 'No Pass' },
  ];
  const playsOnlyNoPass = distraction.gamesPlayed === 0 && noPass.gamesPlayed > 0;
  const tabs = [...(playsOnlyNoPass ? kinds.toReversed() : kinds), { id: 'games', label: 'Games' }];
  const tab = useTab(tabs);
  return (
    <>
      <Tabs label="About this player" tabs={tabs} current={tab} />
      {hasOlderGames && tab !== 'games' && (
        <Notice>These figures come from the newest 1,000 games.</Notice>
      )}
      {tab === 'distraction' && <DistractionFigures figures={distraction} />}
      {tab === 'no-pass' && <NoPassFigures figures={noPass} />}
      {tab === 'games' && <PlayerGames playerId={player.id} />}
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
