import { Crown, Pause, Radio } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useClient, useSubscription } from 'urql';
import { gameOf, titleOf } from '@/games/index.ts';
import {
  type GameFilter,
  HistoryChangedDocument,
  type HistoryGameFragment,
  HistoryGamesDocument,
  HistoryGameUpdatedDocument,
} from '@/generated/graphql.ts';
import {
  Avatar,
  Badge,
  Link,
  ordinal,
  type Paged,
  PagedList,
  Stack,
  Text,
  usePaged,
} from '@/kit/index.ts';
import { describeSpan, isLive, replayAddress, statusTitles } from '@/game-kit/words.ts';
import styles from './list.module.css';

/** A socket holds at most 100 subscriptions. Rows further down still follow changes of status. */
const mostFollowedRows = 40;
const mostNamedSeats = 4;
const gatherChangesMs = 1000;

/** A list of games that loads again when one of them is opened, started, paused or ended. */
export function useGames(filter: GameFilter): Paged<HistoryGameFragment> {
  const client = useClient();
  const paged = usePaged(HistoryGamesDocument, { filter }, (data) => data.games);
  const reload = useEffectEvent(paged.reload);
  useEffect(() => {
    // An admin hears of every game on the server, so changes are taken together.
    let timer: number | undefined;
    const changes = client.subscription(HistoryChangedDocument, {}).subscribe(() => {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        reload();
      }, gatherChangesMs);
    });
    return () => {
      changes.unsubscribe();
      clearTimeout(timer);
    };
  }, [client]);
  return paged;
}

interface GameListProps {
  readonly games: Paged<HistoryGameFragment>;
  readonly empty: ReactNode;
  /** Whose place each row shows. The viewer's, if left out. */
  readonly playerId?: string;
}

export function GameList({ games, empty, playerId }: GameListProps): ReactNode {
  return (
    <PagedList paged={games} empty={empty}>
      {(nodes) => (
        <Stack as="ul" gap={2} aria-label="Games">
          {nodes.map((game, index) => (
            <GameRow
              key={game.id}
              listed={game}
              playerId={playerId}
              mayFollow={index < mostFollowedRows}
            />
          ))}
        </Stack>
      )}
    </PagedList>
  );
}

/** The game as listed, or as its subscription has it since. */
export function useLiveGame(listed: HistoryGameFragment, mayFollow = true): HistoryGameFragment {
  const [{ data }] = useSubscription({
    query: HistoryGameUpdatedDocument,
    variables: { gameId: listed.id },
    pause: !mayFollow || !isLive(listed),
  });
  const heard = data?.gameUpdated.game;
  return heard && heard.seq > listed.seq ? heard : listed;
}

function GameRow(props: {
  listed: HistoryGameFragment;
  playerId?: string;
  mayFollow: boolean;
}): ReactNode {
  const game = useLiveGame(props.listed, props.mayFollow);
  const placings = game.result?.placings;
  const seats = placings?.flatMap(({ seat }) => game.seats[seat.index] ?? []) ?? game.seats;
  const ownSeat = props.playerId
    ? game.seats.find((seat) => seat.player.id === props.playerId)?.index
    : game.mySeat;
  const place = placings?.find(({ seat }) => seat.index === ownSeat)?.place;
  const { color, symbol = '?' } = gameOf(game.kind) ?? {};
  const unnamed = seats.length - mostNamedSeats;
  return (
    <li className={styles.row}>
      <span className={styles.emblem} data-color={color} data-symbol={symbol} aria-hidden />
      <div className={styles.what}>
        <Link href={replayAddress(game.id)} className={styles.title}>
          {titleOf(game.kind)}
          <span className="visually-hidden">, {describeSpan(game)}</span>
        </Link>
        <Text soft size="small" aria-hidden>
          {describeSpan(game)}
        </Text>
      </div>
      <ul className={styles.people} aria-label="Players">
        {seats.slice(0, mostNamedSeats).map((seat, index) => (
          <li key={seat.index}>
            <Avatar name={seat.name} isBot={seat.player.isBot} size="1.5rem" />
            <bdi>{seat.name}</bdi>
            {placings && index === 0 && <Crown role="img" aria-label="won" />}
          </li>
        ))}
        {unnamed > 0 && (
          <li>
            <Text soft>and {unnamed} more</Text>
          </li>
        )}
        {seats.length === 0 && (
          <li>
            <Text soft>Nobody seated</Text>
          </li>
        )}
      </ul>
      <div className={styles.outcome}>
        {game.leagueId && <Badge tone="purple">League</Badge>}
        <Outcome game={game} place={place} />
      </div>
    </li>
  );
}

function Outcome({
  game,
  place,
}: {
  game: HistoryGameFragment;
  place: number | undefined;
}): ReactNode {
  if (isLive(game)) {
    return (
      <Badge tone="good" icon={game.status === 'PAUSED' ? <Pause /> : <Radio />}>
        {statusTitles[game.status]}
      </Badge>
    );
  }
  if (place === undefined) return <Badge>{statusTitles[game.status]}</Badge>;
  if (game.seats.length === 1) return <Badge tone="blue">Solo</Badge>;
  return (
    <Badge tone={place === 1 ? 'orange' : 'blue'}>
      {ordinal(place)} of {game.seats.length}
    </Badge>
  );
}
