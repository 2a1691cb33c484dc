import type { ReactNode } from 'react';
import type { DeckImportPreviewFragment } from '@/generated/graphql.ts';
import { type Column, Panel, plural } from '@/kit/index.ts';
import { LongTable, PROMPT_COLUMNS } from '../long-table.tsx';

const ROW: Column<{ readonly row: number }> = { header: 'Row', cell: ({ row }) => row };

export function ImportReport({ report }: { report: DeckImportPreviewFragment }): ReactNode {
  const { added, removed, skipped } = report;
  return (
    <>
      {removed.length > 0 && (
        <Panel
          title={`${plural(removed.length, 'card')} will go`}
          description="The file does not have these. The deck’s earlier versions keep them."
        >
          <LongTable label="Cards that will go" columns={PROMPT_COLUMNS} rows={removed} />
        </Panel>
      )}
      {skipped.length > 0 && (
        <Panel title={`${plural(skipped.length, 'row')} will be skipped`}>
          <LongTable
            label="Skipped rows"
            columns={[ROW, { header: 'Why', cell: ({ reason }) => reason }]}
            rows={skipped}
          />
        </Panel>
      )}
      {added.length > 0 && (
        <Panel title={`${plural(added.length, 'card')} will be added`}>
          <LongTable<(typeof added)[number]>
            label="Cards that will be added"
            columns={[ROW, ...PROMPT_COLUMNS]}
            rows={added}
          />
        </Panel>
      )}
    </>
  );
}
