import type { ReactNode } from 'react';
import { DEFAULT_GAME, gameOptions, titleOf } from '@/games/index.ts';
import {
  type GameKind,
  LeagueRatingChartDocument,
  type LeagueRatingFragment,
  LeagueRatingsDocument,
  type MemberNameFragment,
} from '@/generated/graphql.ts';
import {
  Badge,
  Choice,
  type Column,
  EmptyState,
  Loaded,
  Panel,
  Section,
  DataTable,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { type League } from '../common.ts';
import styles from '../leagues.module.css';
import { NameChips, Person } from '../parts.tsx';
import { useScope } from '../scope.tsx';
import { RatingChart } from './rating-chart.tsx';

const CHARTED_AT_FIRST = 4;
const MOST_CHARTED = 6;

type Rated = MemberNameFragment & LeagueRatingFragment;

interface RatingsProps {
  readonly leagueId: string;
  readonly kind: GameKind;
  readonly rated: readonly Rated[];
}

function Ratings({ leagueId, kind, rated }: RatingsProps): ReactNode {
  const address = useAddress();
  const ids =
    address.get('chart')?.split(',') ?? rated.slice(0, CHARTED_AT_FIRST).map(({ id }) => id);
  const chart = useLoad(
    LeagueRatingChartDocument,
    { id: leagueId, kind, ids },
    { keepPrevious: true },
  );
  function toggle({ id }: MemberNameFragment): void {
    const chosen = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    address.set({ chart: chosen.slice(-MOST_CHARTED).join() });
  }
  const columns: Column<Rated>[] = [
    { header: 'Name', cell: (member) => <Person member={member} leagueId={leagueId} /> },
    { header: 'Played', isNumeric: true, cell: ({ played }) => played },
    {
      header: 'Rating',
      isNumeric: true,
      cell: ({ score, isProvisional }) => (
        <>
          {isProvisional && <Badge>provisional</Badge>} <strong>{score}</strong>
        </>
      ),
    },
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
  const kind = useScope(league).kind ?? DEFAULT_GAME.kind;
  const load = useLoad(LeagueRatingsDocument, { id: league.id, kind });
  const rated = (load.data?.league?.members ?? [])
    .flatMap(({ id, name, rating }) => (rating ? [{ ...rating, id, name }] : []))
    .sort((a, b) => Number(a.isProvisional) - Number(b.isProvisional) || b.score - a.score);
  const picker = (
    <Choice
      label="Game"
      hideLabel
      value={kind}
      options={gameOptions}
      onChange={(game) => address.set({ game, chart: null })}
    />
  );
  return (
    <Section title="Ratings" description={league.explanations.rating} actions={picker}>
      <Loaded load={load}>
        {() =>
          rated.length > 0 ? (
            <Ratings leagueId={league.id} kind={kind} rated={rated} />
          ) : (
            <EmptyState title="Nobody is rated yet">
              Ratings start with the first result in {titleOf(kind)}.
            </EmptyState>
          )
        }
      </Loaded>
    </Section>
  );
}
