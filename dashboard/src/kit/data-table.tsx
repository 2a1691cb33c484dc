import type { Key, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './data-table.module.css';

export interface Column<Row> {
  readonly header: string;
  readonly cell: (row: Row, index: number) => ReactNode;
  readonly isNumeric?: boolean;
  readonly hideOnPhone?: boolean;
  /** For a column of buttons. */
  readonly hideHeader?: boolean;
}

interface DataTableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly rowKey: (row: Row, index: number) => Key;
  /** On a phone, turns each row into a block of labelled lines. Otherwise it scrolls sideways. */
  readonly stackOnPhone?: boolean;
}

function classOf<Row>(column: Column<Row>): string {
  return classes(column.isNumeric && styles.numeric, column.hideOnPhone && styles.wideOnly);
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
  stackOnPhone,
}: DataTableProps<Row>): ReactNode {
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={classes(styles.table, stackOnPhone && styles.stacked)} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" className={classOf(column)}>
                <span className={classes(column.hideHeader && 'visually-hidden')}>
                  {column.header}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, rowIndex) => (
            <tr key={rowKey(row, rowIndex)}>
              {columns.map((column, index) => (
                <td
                  key={index}
                  className={classOf(column)}
                  data-label={column.hideHeader ? undefined : column.header}
                >
                  {column.cell(row, rowIndex)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
