import { currentSdk } from '@/api/client.ts';
import { type Live, LiveContext, type Screen } from '@/game-kit/play/live.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import {
  BarePage,
  ButtonLink,
  EmptyState,
  ErrorState,
  IfStillSignedIn,
  Loading,
  mayRetry,
  type RecallNightError,
  toFailure,
  useNameOfSeat,
  useSession,
  useSignInAddress,
} from '@/kit/index.ts';
import { type ReactNode, useEffect, useState } from 'react';
import { useRedirect } from '../night/guides.tsx';
import { useOwnNight } from '../night/own-night.tsx';
import { OWN_NIGHT_PAGE } from '../night/places.ts';
import { followGame } from './follow-game.ts';
import styles from './live.module.css';

interface LiveGameProps {
  readonly screen: Screen;
  readonly gameId: string;
  readonly children: ReactNode;
}

/** Follows a game, and gives it to `useLive`. */
export function LiveGame(props: LiveGameProps): ReactNode {
  const { token } = useSession();
  if (token === null) return <NotAtTable screen={props.screen} />;
  return <Followed key={`${props.gameId} ${token}`} {...props} />;
}

function Followed({ screen, gameId, children }: LiveGameProps): ReactNode {
  const [live, setLive] = useState<Live | null>(null);
  const [ending, setEnding] = useState<RecallNightError | 'completed' | null>(null);
  const [tries, setTries] = useState(0);
  useNameOfSeat(live?.game.seats[live.game.mySeat ?? -1]?.name);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    followGame(currentSdk(), screen, gameId, signal, setLive).then(
      () => !signal.aborted && setEnding('completed'),
      (error: unknown) => {
        if (signal.aborted) return;
        const failure = toFailure(error);
        if (failure.code === 'CONNECTION_LOST') setTries((count) => count + 1);
        else setEnding(failure);
      },
    );
    return () => controller.abort();
  }, [screen, gameId, tries]);

  if (ending === 'completed') {
    if (!live || !hasEnded(live.game))
      return <NotAtTable screen={screen} wasThere wasRemoved={live?.game.entry === 'REMOVED'} />;
  } else if (ending) {
    if (!mayRetry(ending)) return <NotAtTable screen={screen} />;
    return (
      <Waiting>
        <ErrorState failure={ending} onRetry={() => location.reload()} />
      </Waiting>
    );
  }
  if (live) return <LiveContext value={live}>{children}</LiveContext>;
  return (
    <Waiting>
      <Loading />
      {tries > 0 && <p role="status">Reconnecting…</p>}
    </Waiting>
  );
}

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <BarePage title="Game" className={styles.waiting}>
      <h1 className="visually-hidden">Recall Night</h1>
      {children}
    </BarePage>
  );
}

function NotAtTable(props: {
  screen: Screen;
  wasThere?: boolean;
  wasRemoved?: boolean;
}): ReactNode {
  const { screen, wasThere, wasRemoved } = props;
  const { viewer } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  const night = useOwnNight();
  // As when an organiser moves someone to another table, or takes them off theirs.
  useRedirect(night && !wasRemoved ? OWN_NIGHT_PAGE : null);
  return (
    <Waiting>
      <IfStillSignedIn>
        <EmptyState
          title={wasThere ? 'You are no longer at this table' : 'You are not at this table'}
          action={
            <>
              <ButtonLink variant="primary" href={screen === 'tv' ? '/tv/' : '/join/'}>
                Enter a code
              </ButtonLink>
              {!viewer && <ButtonLink href={signIn}>Sign in</ButtonLink>}
              <ButtonLink href="/">Go to the start</ButtonLink>
            </>
          }
        >
          {!viewer && 'You are not signed in. '}
          {wasRemoved
            ? 'The host removed you from this game.'
            : wasThere
              ? 'You left, or your seat moved to another device.'
              : 'Ask the host for the game’s code.'}
        </EmptyState>
      </IfStillSignedIn>
    </Waiting>
  );
}
