import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '@/games/index.ts';
import {
  LeagueRatingChartDocument,
  type LeagueRatingFragment,
  LeagueRatingsDocument,
  type MemberNameFragment,
} from '@/generated/graphql.ts';
import {
  type Column,
  EmptyState,
  Loaded,
  Panel,
  Section,
  Select,
  DataTable,
  Text,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { type League } from '../common.ts';
import styles from '../leagues.module.css';
import { NameChips, Person } from '../parts.tsx';
import { UnknownGame, useScope } from '../scope.tsx';
import { titleOptions } from '../titles/options.ts';
import titleStyles from '../titles/titles.module.css';
import { RatingChart } from './rating-chart.tsx';
import { RatingScore } from './rating-score.tsx';

const CHARTED_AT_FIRST = 4;
const MOST_CHARTED = 6;

type Rated = MemberNameFragment & LeagueRatingFragment;

interface RatingsProps {
  readonly leagueId: string;
  readonly title: string;
  readonly rated: readonly Rated[];
}

function Ratings({ leagueId, title, rated }: RatingsProps): ReactNode {
  const address = useAddress();
  const ids =
    address.get('chart')?.split(',') ?? rated.slice(0, CHARTED_AT_FIRST).map(({ id }) => id);
  const chart = useLoad(
    LeagueRatingChartDocument,
    { id: leagueId, title, ids },
    { keepPrevious: true },
  );
  function toggle({ id }: MemberNameFragment): void {
    const chosen = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    address.set({ chart: chosen.slice(-MOST_CHARTED).join() });
  }
  const columns: Column<Rated>[] = [
    { header: 'Name', cell: (member) => <Person member={member} leagueId={leagueId} /> },
    { header: 'Played', isNumeric: true, cell: ({ played }) => played },
    { header: 'Rating', isNumeric: true, cell: (rating) => <RatingScore rating={rating} /> },
  ];
  return (
    <div className={styles.mainAndSide}>
      <Panel>
        <Loaded load={chart}>
          {({ league }) => (
            <RatingChart
              lines={
                league?.members.map(({ name, ratingHistory }) => ({
                  name,
                  points: ratingHistory,
                })) ?? []
              }
            />
          )}
        </Loaded>
        <NameChips
          label="Who is on the chart"
          people={rated}
          isOn={(id) => ids.includes(id)}
          onTap={toggle}
        />
      </Panel>
      <Panel>
        <DataTable label="Ratings" columns={columns} rows={rated} rowKey={({ id }) => id} />
      </Panel>
    </div>
  );
}

export function RatingsTab({ league }: { league: League }): ReactNode {
  const address = useAddress();
  const scope = useScope(league);
  const wanted = scope.title;
  const titles = league.titles.filter(
    ({ name, kind, hasRatings }) => hasRatings || kind !== 'OTHER' || name === wanted,
  );
  const [mostPlayed] = titles.toSorted((a, b) => b.resultCount - a.resultCount);
  const title = wanted ?? mostPlayed?.name ?? DEFAULT_GAME.title;
  const load = useLoad(LeagueRatingsDocument, { id: league.id, title });
  const rated = (load.data?.league?.members ?? [])
    .flatMap(({ id, name, rating }) => (rating ? [{ ...rating, id, name }] : []))
    .sort((a, b) => Number(a.isProvisional) - Number(b.isProvisional) || b.score - a.score);
  const picker = (
    <Select
      label="Game"
      hideLabel
      className={titleStyles.picker}
      value={title}
      options={titleOptions(titles)}
      onChange={(game) => address.set({ game, chart: null })}
    />
  );
  return (
    <Section title="Ratings" actions={picker}>
      <UnknownGame scope={scope} />
      <Text as="p" soft size="small">
        {league.explanations.rating}
      </Text>
      <Loaded load={load}>
        {() =>
          rated.length > 0 ? (
            <Ratings leagueId={league.id} title={title} rated={rated} />
          ) : (
            <EmptyState title="Nobody is rated yet">
              Ratings start with the first game of {title} that has opponents.
            </EmptyState>
          )
        }
      </Loaded>
    </Section>
  );
}
