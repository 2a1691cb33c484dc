import type { DeckImportPreviewFragment, DeckReadingInput } from '@/generated/graphql.ts';
import { describeColumn, TableControls } from '@/importing/table-controls.tsx';
import { Select } from '@/kit/index.ts';
import type { ReactNode } from 'react';

interface ReadingControlsProps {
  readonly found: DeckImportPreviewFragment['reading'];
  readonly chosen: DeckReadingInput;
  readonly onChange: (chosen: DeckReadingInput) => void;
}

export function ReadingControls({ found, chosen, onChange }: ReadingControlsProps): ReactNode {
  const columns = found.columns.map((column) => ({
    value: String(column.number),
    label: describeColumn(column),
  }));
  return (
    <TableControls
      found={found}
      chosen={chosen}
      hasHeader={found.format !== 'JSON'}
      onChange={(changes) => onChange({ ...chosen, ...changes })}
      onReset={onChange}
    >
      {(['blueColumn', 'purpleColumn'] as const).map((name) => (
        <Select
          key={name}
          label={name === 'blueColumn' ? 'Blue prompts' : 'Purple prompts'}
          value={String(chosen[name] ?? found[name] ?? 0)}
          options={[{ value: '0', label: 'No column' }, ...columns]}
          onChange={(column) => onChange({ ...chosen, [name]: Number(column) })}
        />
      ))}
    </TableControls>
  );
}
