import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import {
  BarePage,
  ButtonLink,
  EmptyState,
  ErrorState,
  type Failure,
  Loading,
} from '@/kit/index.ts';
import { toFailure, useSession, useSignInAddress } from '@/kit/index.ts';
import { type Game, RecallNightError } from '@/api/sdk.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { createClient } from './client.ts';
import { followGame, type Live, type Screen } from './follow-game.ts';
import styles from './live.module.css';

export const LiveContext = createContext<Live | null>(null);

export function useLive(): Live {
  const live = use(LiveContext);
  if (!live) throw new Error('useLive needs a LiveGame above it.');
  return live;
}

/** The seat that this screen speaks to. A TV speaks to the room. */
export function useOwnSeat(): number | null {
  const { screen, game } = useLive();
  return screen === 'tv' ? null : game.mySeat;
}

/** While a challenge's cards are turning over: the game before it, so that nothing tells the end. */
export function useGameBeforeReveal(): Game | null {
  const { showing, game } = useLive();
  if (showing?.announcement.event.__typename !== 'ChallengeSettled') return null;
  const { announcement, beat } = showing;
  return beat < announcement.beats.length - 1 ? (announcement.before ?? game) : null;
}

interface LiveGameProps {
  readonly screen: Screen;
  readonly gameId: string;
  readonly children: ReactNode;
}

/** Follows a game, and gives it to `useLive`. */
export function LiveGame(props: LiveGameProps): ReactNode {
  const { token } = useSession();
  if (token === null) return <NotAtTable screen={props.screen} />;
  return <Followed key={`${props.gameId} ${token}`} token={token} {...props} />;
}

function Followed({
  screen,
  gameId,
  token,
  children,
}: LiveGameProps & { token: string }): ReactNode {
  const [live, setLive] = useState<Live | null>(null);
  const [ending, setEnding] = useState<Failure | 'silence' | null>(null);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const client = createClient(token);
    followGame(client, screen, gameId, setLive).then(
      () => client.state !== 'closed' && setEnding('silence'),
      (error: unknown) => {
        if (client.state === 'closed') return;
        const isLost = error instanceof RecallNightError && error.code === 'CONNECTION_LOST';
        if (isLost) setTries((count) => count + 1);
        else setEnding(toFailure(error));
      },
    );
    return () => client.close();
  }, [screen, gameId, token, tries]);

  if (ending === 'silence') {
    if (!live || !hasEnded(live.game)) return <NotAtTable screen={screen} wasThere />;
  } else if (ending) {
    if (!ending.mayRetry) return <NotAtTable screen={screen} />;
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

function NotAtTable({ screen, wasThere }: { screen: Screen; wasThere?: boolean }): ReactNode {
  const { viewer } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  return (
    <Waiting>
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
        {wasThere ? 'You left, or the host took you out.' : 'Ask the host for the game’s code.'}
      </EmptyState>
    </Waiting>
  );
}
