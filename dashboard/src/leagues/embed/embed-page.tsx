'use client';
import { type ReactNode, useLayoutEffect } from 'react';
import {
  EmbeddedLeagueDocument,
  type EmbeddedLeagueSubscription,
  EmbeddedStandingsDocument,
} from '@/generated/graphql.ts';
import { BarePage, Loading, Text, useAddress } from '@/kit/index.ts';
import { paths } from '../common.ts';
import { StandingsTable } from '../figures/standings-table.tsx';
import { NextNight } from '../schedule/next-night.tsx';
import styles from './embed.module.css';
import { usePublicFeed } from './public-feed.ts';

const UNAVAILABLE = <Text soft>These standings are not available.</Text>;

function Standings({ id, seasonId }: { id: string; seasonId: string | null }): ReactNode {
  const data = usePublicFeed(EmbeddedStandingsDocument, { id, seasonId });
  if (!data) return data === null ? UNAVAILABLE : <Loading />;
  const lines = data.league.standings;
  if (lines.length === 0) return <Text soft>No results yet.</Text>;
  return <StandingsTable label="Standings" lines={lines} />;
}

function EmbeddedLeague({ league }: EmbeddedLeagueSubscription): ReactNode {
  const wanted = useAddress().get('season');
  const { id, name, seasons } = league;
  // Between seasons the last one stays up.
  const season =
    wanted === null
      ? (seasons.find(({ status }) => status === 'RUNNING') ??
        seasons.find(({ status }) => status === 'ENDED'))
      : seasons.find((each) => each.id === wanted);
  return (
    <>
      <div className={styles.head}>
        <h1>{name}</h1>
        <Text soft>{season?.name ?? 'All time'}</Text>
      </div>
      <NextNight league={league} />
      <Standings id={id} seasonId={season?.id ?? null} />
      <a
        className={styles.source}
        href={`${paths.league(id)}&season=${season?.id ?? 'all'}`}
        target="_blank"
        rel="noreferrer"
      >
        See more on Recall Night
      </a>
    </>
  );
}

/** A public league's standings, for a frame on another site. */
export function EmbedPage(): ReactNode {
  const address = useAddress();
  const theme = address.get('theme');
  const data = usePublicFeed(EmbeddedLeagueDocument, { id: address.get('id') ?? '' });
  useLayoutEffect(() => {
    if (theme === 'light' || theme === 'dark') document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <BarePage title={data?.league.name ?? 'Standings'} className={styles.embed}>
      {data ? <EmbeddedLeague league={data.league} /> : data === null ? UNAVAILABLE : <Loading />}
    </BarePage>
  );
}
