import type { ResultImportReportFragment } from '@/generated/graphql.ts';
import { DataTable, formatDate, Notice, plural, Stack, Text } from '@/kit/index.ts';
import type { ReactNode } from 'react';
import styles from '../leagues.module.css';
import { describeOccasion, Places } from './places.tsx';

const MOST_SHOWN = 100;

function AndMore({ count }: { count: number }): ReactNode {
  return count > MOST_SHOWN && <Text soft>And {count - MOST_SHOWN} more.</Text>;
}

export function ImportPreview({ report }: { report: ResultImportReportFragment }): ReactNode {
  const { addedCount, firstAdded, problems, skipped, newMembers } = report;
  if (problems.length > 0) {
    return (
      <>
        <Notice tone="bad">
          Mend {plural(problems.length, 'problem')} in the file, and choose it again.
        </Notice>
        <DataTable
          label="Problems"
          columns={[
            { header: 'Row', cell: ({ row }) => row },
            { header: 'Problem', cell: ({ reason }) => reason },
          ]}
          rows={problems.slice(0, MOST_SHOWN)}
          rowKey={({ row }) => row}
        />
        <AndMore count={problems.length} />
      </>
    );
  }
  return (
    <>
      {skipped.length > 0 && (
        <Notice>
          Left out, as the league has them already: {plural(skipped.length, 'result')}.
        </Notice>
      )}
      {newMembers.length > 0 && (
        <Notice tone="orange">
          New to the league, so check the spelling: {newMembers.join(', ')}.
        </Notice>
      )}
      <ul className={styles.lines} aria-label="Results to add">
        {firstAdded.map((result) => (
          <li key={result.row}>
            <Stack gap={2}>
              <Text soft size="small">
                Row {result.row} · {formatDate(result.date)} · {describeOccasion(result)}
              </Text>
              <Places places={result.places} isWon={result.isWon} />
            </Stack>
          </li>
        ))}
      </ul>
      <AndMore count={addedCount} />
    </>
  );
}
