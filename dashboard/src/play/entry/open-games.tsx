import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { titleOf } from '@/games/index.ts';
import { OpenGamesDocument } from '@/generated/graphql.ts';
import { Badge, Grid, Link, Section, useLoad } from '@/kit/index.ts';
import { gameAddress } from '@/game-kit/play/words.ts';
import styles from './entry.module.css';

const STATUSES: Partial<Record<string, string>> = {
  LOBBY: 'In the lobby',
  PLAYING: 'Playing',
  PAUSED: 'Paused',
};

export function OpenGames({ playerId }: { playerId: string }): ReactNode {
  const { data, reload } = useLoad(OpenGamesDocument, { playerId });
  // Games change by way of the SDK, which the cache knows nothing of.
  useEffect(reload, [reload]);
  if (!data) return null;
  const all = [data.playing, data.paused, data.lobbies, data.newest].flatMap(({ nodes }) => nodes);
  const games = [...new Map(all.map((game) => [game.id, game])).values()].filter(
    ({ status, mySeat, seats, host }) =>
      status in STATUSES && (mySeat === null ? host.id === playerId : !seats[mySeat]?.hasLeft),
  );
  if (games.length === 0) return null;
  return (
    <Section title="Your open games">
      <Grid gap={3}>
        {games.map(({ id, kind, status, mySeat, seats }) => (
          <Link
            key={id}
            className={styles.openGame}
            href={gameAddress(mySeat === null ? 'tv' : 'play', id)}
          >
            <span>
              <b>{titleOf(kind)}</b>{' '}
              <Badge tone={status === 'PLAYING' ? 'good' : 'neutral'}>{STATUSES[status]}</Badge>
              <small>{seats.map(({ name }) => name).join(', ') || 'Nobody yet'}</small>
            </span>
            <ArrowRight />
          </Link>
        ))}
      </Grid>
    </Section>
  );
}
