'use client';
import { Placings } from '@/game-kit/replay/outcome.tsx';
import { describeSpan, gameAddress, isLive, statusTitles } from '@/game-kit/words.ts';
import { gameOf, titleOf } from '@/games/index.ts';
import { ReplayDocument, type ReplayGameFragment } from '@/generated/graphql.ts';
import {
  ButtonLink,
  EmptyState,
  Loaded,
  Loading,
  NotFound,
  Notice,
  Page,
  plural,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { Gamepad2, Tv } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useEffectEvent } from 'react';
import { useLiveGame } from '../list/game-list.tsx';
import { ShareButton } from './share-button.tsx';
import { useEvents } from './use-events.ts';

export function ReplayPage(): ReactNode {
  const id = useAddress().get('id') ?? '';
  const load = useLoad(ReplayDocument, { id });
  const game = load.data?.game;
  return (
    <Page
      title={game ? `${titleOf(game.kind)}${isLive(game) ? '' : ' replay'}` : 'Replay'}
      back={{ href: '/history/', label: 'History' }}
      lead={game && describeSpan(game)}
      actions={game && !isLive(game) && <ShareButton game={game} />}
    >
      <Loaded load={load}>
        {({ game }) => {
          if (!game) return <NotFound thing="game" />;
          return isLive(game) ? (
            <StillPlaying key={game.id} listed={game} onEnd={load.reload} />
          ) : (
            <Replay key={game.id} game={game} />
          );
        }}
      </Loaded>
    </Page>
  );
}

function StillPlaying({
  listed,
  onEnd,
}: {
  listed: ReplayGameFragment;
  onEnd: () => void;
}): ReactNode {
  const game = useLiveGame(listed);
  const hasEnded = !isLive(game);
  const showReplay = useEffectEvent(onEnd);
  useEffect(() => {
    if (hasEnded) showReplay();
  }, [hasEnded]);

  const hasSeat = game.mySeat !== null;
  return (
    <EmptyState
      title="This game is still on"
      action={
        <>
          {hasSeat && (
            <ButtonLink href={gameAddress('play', game.id)} variant="primary" icon={<Gamepad2 />}>
              Back to my seat
            </ButtonLink>
          )}
          <ButtonLink
            href={gameAddress('tv', game.id)}
            variant={hasSeat ? 'secondary' : 'primary'}
            icon={<Tv />}
          >
            Watch the table
          </ButtonLink>
        </>
      }
    >
      {statusTitles[game.status]}, with {plural(game.seats.length, 'player')}. The replay opens here
      when it ends.
    </EmptyState>
  );
}

function Replay({ game }: { game: ReplayGameFragment }): ReactNode {
  const load = useEvents(game.id, game.seq);
  const GameReplay = gameOf(game.kind)?.Replay;
  if (game.startedAt === null) {
    return (
      <EmptyState title="This game never started" symbol="0">
        It was abandoned in the lobby, so there is nothing to replay.
      </EmptyState>
    );
  }
  return (
    <>
      <Placings game={game} />
      {GameReplay ? (
        <Suspense fallback={<Loading />}>
          <Loaded load={load}>{(events) => <GameReplay game={game} events={events} />}</Loaded>
        </Suspense>
      ) : (
        <Notice>This dashboard has no replay for {titleOf(game.kind)}.</Notice>
      )}
    </>
  );
}
