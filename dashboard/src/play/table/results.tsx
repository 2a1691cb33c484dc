import { Crown, Film, RotateCcw, Sparkles } from 'lucide-react';
import type { Game, GameResult, Seat, Stream } from '@/api/sdk.ts';
import type { GameDefinition, Settings } from '@/game-kit/definition.ts';
import { useLive, useOwnSeat } from '@/game-kit/play/live.ts';
import { hasEnded } from '@/game-kit/play/words.ts';
import { gameAddress, replayAddress } from '@/game-kit/words.ts';
import { gameOf } from '@/games/index.ts';
import { Avatar, Button, ButtonLink, CardFan, ordinal, useSession } from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { isMemberOf, useOwnNight } from '../night/own-night.tsx';
import { homeOf } from '../night/places.ts';
import { choiceOf, inputOf } from './game-choice.ts';
import { RematchDialog } from './rematch-dialog.tsx';
import styles from './results.module.css';

const CONFETTI = 28;

/** Opens the rematch, or a league night’s next table. Returns a rematch that has already ended. */
function useNextGame(): Game | null {
  const { client, game, screen } = useLive();
  const router = useRouter();
  const [pastRematch, setPastRematch] = useState<Game | null>(null);
  useEffect(() => {
    async function goAlong(games: Stream<Game>): Promise<void> {
      for await (const next of games) {
        if (hasEnded(next)) setPastRematch(next);
        else router.replace(gameAddress(screen, next.id));
      }
    }
    const streams = [client.rematchOpened(game.id), client.seated()];
    // If this fails, the button still leads to the rematch.
    for (const stream of streams) goAlong(stream).catch(() => undefined);
    return () => streams.forEach((stream) => stream.close());
  }, [client, game.id, router, screen]);
  return pastRematch;
}

export function Results(): ReactNode {
  const { game, client, screen, news } = useLive();
  const { viewer } = useSession();
  const router = useRouter();
  const pastRematch = useNextGame();
  const isSeated = game.mySeat !== null && !game.seats[game.mySeat]?.hasLeft;
  const [isChanging, setChanging] = useState(false);
  const played = gameOf(game.kind);
  const ownNight = useOwnNight();
  const night = ownNight?.leagueId === game.leagueId ? ownNight : null;
  const isNightsGame = night?.myTable?.gameId === game.id;
  // Only a league's members open its games.
  const isNightsGuest = night !== null && !isMemberOf(night);
  const mayRematch = (isSeated || viewer?.id === game.host.id) && !isNightsGuest;
  const goTo = (gameId: string): void => router.replace(gameAddress(screen, gameId));
  const rematch = async (): Promise<void> => goTo((await client.rematch(game.id)).id);
  const suggestion = game.result && played?.nextGame?.(game);
  async function rematchWith(definition: GameDefinition, changes: Settings): Promise<void> {
    const input = { ...inputOf(choiceOf(definition, game)), ...changes, rematchOf: game.id };
    goTo((await definition.create(client, input)).id);
  }
  return (
    <div className={styles.results} data-many={game.seats.length > 6 || undefined}>
      {game.result ? (
        <Outcome game={game} result={game.result} />
      ) : (
        <div className={styles.winner}>
          <CardFan symbol="!" />
          <h1>No result this time</h1>
          <p>{news?.__typename === 'GameAbandoned' ? news.text : 'The game was abandoned.'}</p>
        </div>
      )}
      <div className={styles.actions}>
        {night && (
          <ButtonLink
            variant={isNightsGame ? 'primary' : 'secondary'}
            size="large"
            href={homeOf(night)}
          >
            Back to the night
          </ButtonLink>
        )}
        {mayRematch && (
          <Button
            variant={isNightsGame ? 'secondary' : 'primary'}
            size="large"
            icon={<RotateCcw />}
            action={rematch}
          >
            {pastRematch ? 'See the rematch' : 'Rematch'}
          </Button>
        )}
        {mayRematch && !pastRematch && played && suggestion && (
          <Button size="large" action={() => rematchWith(played, suggestion.changes)}>
            {suggestion.label}
          </Button>
        )}
        {mayRematch && !pastRematch && (
          <Button size="large" onClick={() => setChanging(true)}>
            Change the game
          </Button>
        )}
        {game.startedAt !== null && (
          <ButtonLink size="large" icon={<Film />} href={replayAddress(game.id)}>
            Replay
          </ButtonLink>
        )}
        {night?.league !== null && (
          <ButtonLink
            size="large"
            href={game.leagueId === null ? '/' : `/leagues/league/?id=${game.leagueId}`}
          >
            {game.leagueId === null ? 'Home' : 'League'}
          </ButtonLink>
        )}
      </div>
      {isChanging && played && (
        <RematchDialog played={played} onOpened={goTo} onClose={() => setChanging(false)} />
      )}
    </div>
  );
}

function departureOf(seat: Seat | undefined): string | null {
  if (!seat?.hasLeft) return null;
  return seat.wasRemoved ? 'was removed' : 'left the game';
}

function Outcome({ game, result }: { game: Game; result: GameResult }): ReactNode {
  const { winner, placings, wasTimeCalled, wasWonByLot } = result;
  const ownSeat = useOwnSeat();
  const { screens } = useLive();
  const highlights = ('summary' in game && game.summary?.highlights) || [];
  return (
    <>
      <div className={styles.confetti} aria-hidden>
        {Array.from({ length: CONFETTI }, (_, index) => (
          <i
            key={index}
            style={{ '--across': (index * 37) % 100, '--late': (index * 13) % 20 } as CSSProperties}
          />
        ))}
      </div>
      <div className={styles.winner}>
        <Crown className={styles.crown} />
        <Avatar name={winner.name} isBot={winner.player.isBot} size="4.5em" />
        <h1 data-long={winner.name.length > 14 || undefined}>
          {ownSeat === winner.index ? 'You win!' : `${winner.name} wins!`}
        </h1>
        {wasTimeCalled && (
          <p>Time was called.{wasWonByLot && ' The leaders were level, so lots were drawn.'}</p>
        )}
      </div>
      <ol className={styles.placings} aria-label="Placings">
        {placings.map(({ seat, place }) => (
          <li key={seat.index} data-first={place === 1 || undefined}>
            <b>{ordinal(place)}</b>
            <Avatar name={seat.name} isBot={seat.player.isBot} size="1.8em" />
            <bdi>{seat.name}</bdi>
            <small>
              {departureOf(game.seats[seat.index]) ?? screens.scoreOf(game, seat.index)}
            </small>
          </li>
        ))}
      </ol>
      {highlights.length > 0 && (
        <ul className={styles.highlights} aria-label="Highlights">
          {highlights.map(({ title, text }, index) => (
            <li key={title + text} data-tone={['purple', 'blue', 'orange'][index % 3]}>
              <h2>
                <Sparkles /> {title}
              </h2>
              {text}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
