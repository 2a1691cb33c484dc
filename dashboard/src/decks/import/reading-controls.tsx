import type { DeckImportPreviewFragment, DeckReadingInput } from '@/generated/graphql.ts';
import { Grid, NumberField, type Option, Select, TextField, type ValueProps } from '@/kit/index.ts';
import { type ReactNode, useState } from 'react';

// A separator cannot hold a line break, so no real one is mistaken for this.
const OTHER = '\n';
const SEPARATORS: readonly Option<string>[] = [
  { value: ',', label: 'Comma' },
  { value: ';', label: 'Semicolon' },
  { value: '\t', label: 'Tab' },
  { value: '|', label: 'Vertical bar' },
  { value: '', label: 'None: one prompt on each line' },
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

interface ReadingControlsProps {
  readonly found: DeckImportPreviewFragment['reading'];
  readonly chosen: DeckReadingInput;
  readonly onChange: (chosen: DeckReadingInput) => void;
}

/** A new separator or sheet makes other columns, so the choices that rest on it are dropped. */
export function ReadingControls({ found, chosen, onChange }: ReadingControlsProps): ReactNode {
  const { encoding, separator, sheet } = chosen;
  const { format } = found;
  const shownEncoding = encoding ?? found.encoding ?? 'UTF-8';
  const encodings = ENCODINGS.some(({ value }) => value === shownEncoding)
    ? ENCODINGS
    : [...ENCODINGS, { value: shownEncoding, label: shownEncoding }];
  const columns = found.columns.map(({ number, label, example }) => ({
    value: String(number),
    label: example ? `${label}: ${example}` : label,
  }));
  return (
    <Grid min="13rem">
      {found.sheets.length > 1 && (
        <Select
          label="Sheet"
          value={sheet ?? found.sheet ?? ''}
          options={found.sheets.map((name) => ({ value: name, label: name }))}
          onChange={(name) => onChange({ sheet: name })}
        />
      )}
      {format === 'TEXT' && (
        <SeparatorControl
          value={separator ?? found.separator ?? ''}
          onChange={(text) => onChange({ encoding, separator: text })}
        />
      )}
      {format !== 'JSON' && (
        <NumberField
          label="Header row (0 for none)"
          min={0}
          value={chosen.headerRow === undefined ? (found.headerRow ?? 0) : chosen.headerRow}
          onChange={(row) => onChange({ ...chosen, headerRow: row && Math.trunc(row) })}
        />
      )}
      {(['blueColumn', 'purpleColumn'] as const).map((name) => (
        <Select
          key={name}
          label={name === 'blueColumn' ? 'Blue prompts' : 'Purple prompts'}
          value={String(chosen[name] ?? found[name] ?? 0)}
          options={[{ value: '0', label: 'No column' }, ...columns]}
          onChange={(column) => onChange({ ...chosen, [name]: Number(column) })}
        />
      ))}
      {format !== 'XLSX' && (
        <Select
          label="Encoding"
          value={shownEncoding}
          options={encodings}
          onChange={(name) => onChange({ ...chosen, encoding: name })}
        />
      )}
    </Grid>
  );
}
