import { Grid, NumberField, type Option, Select, TextField, type ValueProps } from '@/kit/index.ts';
import { type ReactNode, useState } from 'react';

// A separator cannot hold a line break, so no real one is mistaken for this.
const OTHER = '\n';
const SEPARATORS: readonly Option<string>[] = [
  { value: ',', label: 'Comma' },
  { value: ';', label: 'Semicolon' },
  { value: '\t', label: 'Tab' },
  { value: '|', label: 'Vertical bar' },
  { value: '', label: 'None: one entry on each line' },
  { value: OTHER, label: 'Something else' },
];
const ENCODINGS = [
  ['UTF-8', 'any language'],
  ['UTF-16LE', 'any language'],
  ['Windows-1252', 'Western European'],
  ['Macintosh', 'Western European'],
  ['Windows-1250', 'Central European'],
  ['Windows-1257', 'Baltic'],
  ['Windows-1254', 'Turkish'],
  ['Windows-1251', 'Cyrillic'],
  ['Windows-1253', 'Greek'],
  ['Windows-1255', 'Hebrew'],
  ['Windows-1256', 'Arabic'],
  ['Shift_JIS', 'Japanese'],
  ['GB18030', 'Simplified Chinese'],
  ['Big5', 'Traditional Chinese'],
  ['EUC-KR', 'Korean'],
].map(([value = '', script]) => ({ value, label: `${value} (${script})` }));

function SeparatorControl({ value, onChange }: ValueProps): ReactNode {
  const [isTyping, setTyping] = useState(false);
  const isOther = isTyping || !SEPARATORS.some((option) => option.value === value);
  function choose(separator: string): void {
    setTyping(separator === OTHER);
    onChange(separator === OTHER ? '' : separator);
  }
  return (
    <>
      <Select
        label="Separator"
        value={isOther ? OTHER : value}
        options={SEPARATORS}
        onChange={choose}
      />
      {isOther && (
        <TextField
          label="Text between the columns"
          placeholder="such as ::"
          autoComplete="off"
          value={value}
          onFocus={() => setTyping(true)}
          onChange={onChange}
        />
      )}
    </>
  );
}

export interface TableChoices {
  readonly encoding?: string | null;
  readonly separator?: string | null;
  readonly sheet?: string | null;
  readonly headerRow?: number | null;
}

interface TableControlsProps {
  /** How the server read the file. It has no encoding if it is a workbook. */
  readonly found: Required<TableChoices> & { readonly sheets: readonly string[] };
  readonly chosen: TableChoices;
  readonly hasHeader: boolean;
  /** Other choices stay as they are. */
  readonly onChange: (changes: TableChoices) => void;
  /** A new separator or sheet makes other columns, so these are all the choices that are left. */
  readonly onReset: (choices: TableChoices) => void;
  /** The controls for the columns. */
  readonly children?: ReactNode;
}

export function describeColumn({
  label,
  example,
}: {
  label: string;
  example: string | null;
}): string {
  return example ? `${label}: ${example}` : label;
}

/** Corrects how a file is read as a table. */
export function TableControls(props: TableControlsProps): ReactNode {
  const { found, chosen, hasHeader, onChange, onReset, children } = props;
  const { encoding, separator, sheet } = chosen;
  const shownEncoding = encoding ?? found.encoding ?? 'UTF-8';
  const encodings = ENCODINGS.some(({ value }) => value === shownEncoding)
    ? ENCODINGS
    : [...ENCODINGS, { value: shownEncoding, label: shownEncoding }];
  return (
    <Grid min="13rem">
      {found.sheets.length > 1 && (
        <Select
          label="Sheet"
          value={sheet ?? found.sheet ?? ''}
          options={found.sheets.map((name) => ({ value: name, label: name }))}
          onChange={(name) => onReset({ sheet: name })}
        />
      )}
      {found.separator !== null && (
        <SeparatorControl
          value={separator ?? found.separator}
          onChange={(text) => onReset({ encoding, separator: text })}
        />
      )}
      {hasHeader && (
        <NumberField
          label="Header row (0 for none)"
          min={0}
          value={chosen.headerRow === undefined ? (found.headerRow ?? 0) : chosen.headerRow}
          onChange={(row) => onChange({ headerRow: row && Math.trunc(row) })}
        />
      )}
      {children}
      {found.encoding !== null && (
        <Select
          label="Encoding"
          value={shownEncoding}
          options={encodings}
          onChange={(name) => onChange({ encoding: name })}
        />
      )}
    </Grid>
  );
}
