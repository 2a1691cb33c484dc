import { DataTable, Dialog } from '@/kit/index.ts';
import type { ReactNode } from 'react';

const KEYS = [
  ['Enter', 'Go to the next card, or on to a new one'],
  ['Tab', 'Go to the next prompt'],
  ['↑ ↓', 'Go up or down'],
  ['Shift Enter', 'Start a new line in a prompt'],
  ['Ctrl Enter', 'Insert a card below'],
  ['Alt ↑ ↓', 'Move the card, or drag it by its number'],
  ['Ctrl Shift Backspace', 'Delete the card'],
  ['Ctrl Z', 'Undo your own last change'],
  ['Ctrl Shift Z', 'Redo it'],
  ['Ctrl V', 'Paste many rows from a list or a spreadsheet'],
  ['Esc', 'Go to the card’s menu'],
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys" description="On a Mac, ⌘ does for Ctrl." onClose={onClose}>
      <DataTable
        label="Keys"
        rows={KEYS}
        rowKey={([keys]) => keys}
        columns={[
          { header: 'Press', cell: ([keys]) => <kbd>{keys}</kbd> },
          { header: 'To', cell: ([, action]) => action },
        ]}
      />
    </Dialog>
  );
}
