import { ArrowDown, ArrowUp, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StandingLineFragment as Line } from '@/generated/graphql.ts';
import { type Column, DataTable } from '@/kit/index.ts';
import { formatPoints, signedPoints } from '../common.ts';
import styles from '../leagues.module.css';
import { Person } from '../parts.tsx';

export function Rank({ rank }: { rank: number }): ReactNode {
  return (
    <span className={styles.rank} data-rank={rank}>
      {rank}
    </span>
  );
}

function Movement({ line: { rank, previousRank } }: { line: Line }): ReactNode {
  const gain = previousRank === null ? null : previousRank - rank;
  const [tone, Icon, word] = !gain
    ? ['neutral', Minus, 'No move']
    : gain > 0
      ? ['good', ArrowUp, 'Up']
      : ['bad', ArrowDown, 'Down'];
  return (
    <span className={styles.movement} data-tone={tone}>
      {gain === null ? 'new' : <Icon role="img" aria-hidden={false} aria-label={word} />}
      {gain ? Math.abs(gain) : null}
    </span>
  );
}

function Points({ line: { points, pointsByHand, played } }: { line: Line }): ReactNode {
  return (
    <>
      <strong>{formatPoints(points)}</strong>
      {pointsByHand !== 0 && (
        <small className={styles.byHand}>{played > 0 && signedPoints(pointsByHand)} by hand</small>
      )}
    </>
  );
}

interface StandingsTableProps {
  readonly label: string;
  readonly lines: readonly Line[];
  readonly leagueId?: string;
}

export function StandingsTable({ label, lines, leagueId }: StandingsTableProps): ReactNode {
  const hasEarlierNights = lines.some(({ previousRank }) => previousRank !== null);
  const overNights = (column: Column<Line>): Column<Line>[] => (hasEarlierNights ? [column] : []);
  const columns: Column<Line>[] = [
    { header: 'Rank', cell: ({ rank }) => <Rank rank={rank} /> },
    { header: 'Name', cell: ({ member }) => <Person member={member} leagueId={leagueId} /> },
    ...overNights({ header: 'Move', isNumeric: true, cell: (line) => <Movement line={line} /> }),
    ...overNights({
      header: 'Nights',
      isNumeric: true,
      hideOnPhone: true,
      cell: ({ nightsCounted, nightsPlayed }) =>
        nightsCounted === nightsPlayed ? nightsPlayed : `${nightsCounted} of ${nightsPlayed}`,
    }),
    { header: 'Played', isNumeric: true, hideOnPhone: true, cell: ({ played }) => played },
    { header: 'Wins', isNumeric: true, cell: ({ wins }) => wins },
    {
      header: 'Points',
      isNumeric: true,
      cell: (line) => <Points line={line} />,
    },
  ];
  return (
    <div className={styles.ranked}>
      <DataTable label={label} columns={columns} rows={lines} rowKey={({ member }) => member.id} />
    </div>
  );
}
