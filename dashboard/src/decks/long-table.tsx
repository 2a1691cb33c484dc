import { type ReactNode, useState } from 'react';
import { Button, type Column, formatNumber, Row, DataTable } from '@/kit/index.ts';
import styles from './decks.module.css';

const FIRST_ROWS = 25;
const MORE_ROWS = 200;

export interface Prompts {
  readonly blue: string | null;
  readonly purple: string | null;
}

export function PromptText({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.prompt} dir="auto">
      {children}
    </div>
  );
}

export const PROMPT_COLUMNS: readonly Column<Prompts>[] = [
  { header: 'Blue', cell: (card) => <PromptText>{card.blue}</PromptText> },
  { header: 'Purple', cell: (card) => <PromptText>{card.purple}</PromptText> },
];

interface LongTableProps<Item> {
  readonly label: string;
  readonly columns: readonly Column<Item>[];
  readonly rows: readonly Item[];
}

/** A table of up to thousands of rows, which shows the first of them until it is asked for more. */
export function LongTable<Item>({ label, columns, rows }: LongTableProps<Item>): ReactNode {
  const [count, setCount] = useState(FIRST_ROWS);
  if (rows.length === 0) return null;
  return (
    <>
      <DataTable
        label={label}
        columns={columns}
        rows={rows.slice(0, count)}
        rowKey={(_, index) => index}
      />
      {rows.length > count && (
        <Row justify="center">
          <Button size="small" onClick={() => setCount(count + MORE_ROWS)}>
            Show more of the other {formatNumber(rows.length - count)}
          </Button>
        </Row>
      )}
    </>
  );
}
