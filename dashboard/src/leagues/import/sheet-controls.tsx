import type { ReactNode } from 'react';
import type { ResultColumnRole, ResultReadingInput, SheetLayout } from '@/generated/graphql.ts';
import { describeColumn, TableControls } from '@/importing/table-controls.tsx';
import { type Option, Select } from '@/kit/index.ts';
import { type ChoiceProps, listOf } from './choices.ts';

const LAYOUTS: readonly Option<SheetLayout>[] = [
  { value: 'ROW_PER_PLAYER', label: 'A row for each player' },
  { value: 'ROW_PER_GAME', label: 'A row for each game' },
  { value: 'COLUMN_PER_PLAYER', label: 'A column for each player' },
  { value: 'POINTS_GRID', label: 'Points for each night' },
];

const ROLES: Readonly<Record<ResultColumnRole, string>> = {
  IGNORED: 'Left out',
  DATE: 'Date',
  TIME: 'Time',
  RESULT: 'Number of the game',
  ROUND: 'Round',
  TABLE: 'Table',
  GAME: 'Game',
  NAME: 'Player',
  PLACE: 'Place',
  SCORE: 'Score',
  WINNER: 'Winner',
  TEAM: 'Team',
  FINISHER: 'Who came 1st, 2nd…',
  PLAYER_SCORE: 'This player’s scores',
  PLAYER_PLACE: 'This player’s places',
  NIGHT: 'This night’s points',
};

const DATE_ORDERS = [
  { value: '', label: 'Work it out' },
  { value: 'DAY_FIRST', label: 'Day, then month' },
  { value: 'MONTH_FIRST', label: 'Month, then day' },
] as const;

export function SheetControls(props: ChoiceProps & { isCurrent: boolean }): ReactNode {
  const { report, choices, onChange, isCurrent } = props;
  const found = report.reading;
  const reading = choices.reading ?? {};
  const columns = listOf(reading.columns);
  const layout = reading.layout ?? found.layout ?? 'ROW_PER_PLAYER';
  const roles = (['IGNORED', ...found.roles] as const).map((value) => ({
    value,
    label: ROLES[value],
  }));
  const read = (changes: ResultReadingInput): void =>
    onChange({ reading: { ...reading, ...changes } });
  return (
    <TableControls
      found={found}
      chosen={{ ...choices, headerRow: reading.headerRow }}
      hasHeader
      onChange={({ headerRow, ...others }) =>
        headerRow === undefined
          ? onChange(others)
          : onChange({ reading: { layout: reading.layout, headerRow } })
      }
      onReset={({ encoding, separator, sheet }) =>
        onChange({ encoding, separator, sheet, reading: {} })
      }
    >
      <Select
        label="Layout"
        value={layout}
        options={LAYOUTS}
        onChange={(value) => read({ layout: value, columns: [] })}
      />
      <Select
        label="Dates"
        value={choices.dateOrder ?? ''}
        options={DATE_ORDERS}
        onChange={(order) => onChange({ dateOrder: order || null })}
      />
      {found.columns.map((column) => {
        const { number } = column;
        // Once it has answered the server knows best, as a later choice can take a role away.
        const waiting = isCurrent ? undefined : columns.find((each) => each.number === number);
        const others = columns.filter((each) => each.number !== number);
        return (
          <Select
            key={number}
            label={`Column ${describeColumn(column)}`}
            disabled={layout !== found.layout}
            value={waiting?.role ?? column.role}
            options={roles}
            onChange={(role) => read({ columns: [...others, { number, role }] })}
          />
        );
      })}
    </TableControls>
  );
}
