import { type ReactNode, useState } from 'react';
import {
  Button,
  DataTable,
  formatDate,
  formatNumber,
  Panel,
  Row,
  Stack,
  Text,
} from '@/kit/index.ts';
import leagueStyles from '../leagues.module.css';
import { describeOccasion, formatScore, Places } from '../results/places.tsx';
import type { Report } from './choices.ts';
import styles from './import.module.css';

const SKIPPED_AT_FIRST = 5;

export function AndMore({ count }: { count: number }): ReactNode {
  return count > 0 && <Text soft>And {formatNumber(count)} more.</Text>;
}

function whereIn({ reading }: Report, row: number): string {
  return `${reading.source === 'SHEET' ? 'Row' : 'Play'} ${row}`;
}

function Skipped({ report }: { report: Report }): ReactNode {
  const { firstUnfit, unfitCount } = report;
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? firstUnfit : firstUnfit.slice(0, SKIPPED_AT_FIRST);
  if (unfitCount === 0) return null;
  return (
    <Panel
      title="Skipped"
      description="The rest can be imported without these. Mend them, and the file adds them next time."
    >
      <ul className={leagueStyles.lines} aria-label="Skipped">
        {shown.map(({ row, date, title, reason }, index) => (
          <li key={index}>
            <Stack gap={1} className={styles.words}>
              <Text soft size="small">
                {[whereIn(report, row), date && formatDate(date), title]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
              {reason}
            </Stack>
          </li>
        ))}
      </ul>
      {shown.length < firstUnfit.length ? (
        <Row>
          <Button size="small" onClick={() => setWhole(true)}>
            Show {firstUnfit.length - shown.length} more
          </Button>
        </Row>
      ) : (
        <AndMore count={unfitCount - shown.length} />
      )}
    </Panel>
  );
}

/** What an import would skip, and what it would add. */
export function Findings({ report }: { report: Report }): ReactNode {
  const { addedCount, firstAdded, pointsCount, firstPoints } = report;
  return (
    <>
      <Skipped report={report} />
      {addedCount > 0 && (
        <Panel title="Results to add">
          <ul className={leagueStyles.lines} aria-label="Results to add">
            {firstAdded.map((result) => (
              <li key={result.row}>
                <Stack gap={2} className={styles.words}>
                  <Text soft size="small">
                    {whereIn(report, result.row)} · {formatDate(result.date)} ·{' '}
                    {describeOccasion(result)}
                  </Text>
                  <Places {...result} />
                </Stack>
              </li>
            ))}
          </ul>
          <AndMore count={addedCount - firstAdded.length} />
        </Panel>
      )}
      {pointsCount > 0 && (
        <Panel
          title="Points to add"
          description="They count in the standings as points given by hand, and in no rating."
        >
          <DataTable
            label="Points to add"
            columns={[
              { header: 'Name', cell: ({ name }) => name },
              { header: 'Night', cell: ({ date }) => formatDate(date) },
              { header: 'Points', isNumeric: true, cell: ({ points }) => formatScore(points) },
            ]}
            rows={firstPoints}
            rowKey={(_, index) => index}
          />
          <AndMore count={pointsCount - firstPoints.length} />
        </Panel>
      )}
    </>
  );
}
