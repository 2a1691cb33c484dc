import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { gameAddress, statusTitles } from '@/game-kit/words.ts';
import { titleOf } from '@/games/index.ts';
import { OpenGamesDocument } from '@/generated/graphql.ts';
import { Badge, Grid, Link, Section, useLoad } from '@/kit/index.ts';
import styles from './entry.module.css';

export function OpenGames({ playerId }: { playerId: string }): ReactNode {
  const { data, reload } = useLoad(OpenGamesDocument, { playerId });
  // Games change by way of the SDK, which the cache knows nothing of.
  useEffect(reload, [reload]);
  if (!data) return null;
  const all = [data.playing, data.paused, data.lobbies, data.newest].flatMap(({ nodes }) => nodes);
  const games = [...new Map(all.map((game) => [game.id, game])).values()].filter(
    ({ endedAt, mySeat, seats, host }) =>
      endedAt === null && (mySeat === null ? host.id === playerId : !seats[mySeat]?.hasLeft),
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
              <Badge tone={status === 'PLAYING' ? 'good' : 'neutral'}>{statusTitles[status]}</Badge>
              <small>{seats.map(({ name }) => name).join(', ') || 'Nobody yet'}</small>
            </span>
            <ArrowRight />
          </Link>
        ))}
      </Grid>
    </Section>
  );
}
