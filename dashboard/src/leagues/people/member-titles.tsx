import { type ReactNode, useState } from 'react';
import type { MemberTitleLineFragment as Line } from '@/generated/graphql.ts';
import { Button, type Column, DataTable, Link, Panel, Row } from '@/kit/index.ts';
import { paths } from '../common.ts';
import { RatingScore } from '../figures/rating-score.tsx';
import styles from '../leagues.module.css';
import { formatScore } from '../results/places.tsx';

const SHOWN_AT_FIRST = 8;

/** How a member has done in each game. */
export function MemberTitles({
  leagueId,
  lines,
}: {
  leagueId: string;
  lines: readonly Line[];
}): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const rows = isWhole ? lines : lines.slice(0, SHOWN_AT_FIRST);
  const bestScore: Column<Line> = {
    header: 'Best score',
    isNumeric: true,
    hideOnPhone: true,
    cell: (line) => (line.bestScore === null ? '–' : formatScore(line.bestScore)),
  };
  const columns: Column<Line>[] = [
    {
      header: 'Game',
      cell: ({ title }) => (
        <span className={styles.person}>
          <Link href={paths.title(leagueId, title)}>{title}</Link>
        </span>
      ),
    },
    { header: 'Won', isNumeric: true, cell: ({ wins, played }) => `${wins} of ${played}` },
    ...(rows.some((line) => line.bestScore !== null) ? [bestScore] : []),
    {
      header: 'Rating',
      isNumeric: true,
      cell: ({ rating }) => (rating ? <RatingScore rating={rating} /> : '–'),
    },
  ];
  return (
    <Panel title="Games">
      <DataTable label="Games" columns={columns} rows={rows} rowKey={({ title }) => title} />
      {rows.length < lines.length && (
        <Row>
          <Button onClick={() => setWhole(true)}>Show all {lines.length}</Button>
        </Row>
      )}
    </Panel>
  );
}
