import { IconButton, Menu } from '@/kit/index.ts';
import {
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  ArrowUpToLine,
  Ellipsis,
  GripVertical,
  Plus,
  Trash2,
} from 'lucide-react';
import { type DragEvent, memo, type ReactNode, useState } from 'react';
import type { Commands } from './commands.ts';
import styles from './grid.module.css';
import { PromptCell } from './prompt-cell.tsx';
import { type Cell, COLORS, type Row } from './rows.ts';

const DRAGGED_CARD = 'application/x-recall-night-card';

/** All plain values, so that a keystroke draws only its own row again. */
interface CardRowProps {
  readonly row: Row;
  /** Null for a row that is no card. */
  readonly number: number | null;
  readonly isSpare: boolean;
  readonly blueVisitors: string;
  readonly purpleVisitors: string;
  readonly blueRepeatOf: number | undefined;
  readonly purpleRepeatOf: number | undefined;
  readonly isBlueInConflict: boolean;
  readonly isPurpleInConflict: boolean;
  readonly commands: Commands | null;
}

function RowMenu({
  cell,
  name,
  commands,
}: {
  cell: Cell;
  name: string;
  commands: Commands;
}): ReactNode {
  const label = `${name}: move, insert or delete`;
  return (
    <Menu
      label={label}
      // Tab goes from prompt to prompt. Escape leads here.
      trigger={
        <IconButton label={label} size="small" tabIndex={-1}>
          <Ellipsis />
        </IconButton>
      }
      items={[
        {
          label: 'Insert a card below',
          icon: <Plus />,
          onSelect: () => commands.insertBelow(cell),
        },
        { label: 'Move up', icon: <ArrowUp />, onSelect: () => commands.moveBy(cell, -1) },
        { label: 'Move down', icon: <ArrowDown />, onSelect: () => commands.moveBy(cell, 1) },
        {
          label: 'Move to the top',
          icon: <ArrowUpToLine />,
          onSelect: () => commands.moveToEnd(cell, 'top'),
        },
        {
          label: 'Move to the bottom',
          icon: <ArrowDownToLine />,
          onSelect: () => commands.moveToEnd(cell, 'bottom'),
        },
        {
          label: 'Delete the card',
          icon: <Trash2 />,
          isDangerous: true,
          onSelect: () => commands.delete(cell),
        },
      ]}
    />
  );
}

export const CardRow = memo(function CardRow(props: CardRowProps): ReactNode {
  const { row, number, isSpare, commands } = props;
  const [isDropTarget, setDropTarget] = useState(false);
  const isMovable = commands !== null && !isSpare;
  const name = isSpare ? 'New card' : number === null ? 'Blank row' : `Card ${number}`;

  function startDrag(event: DragEvent<HTMLElement>): void {
    event.dataTransfer.setData(DRAGGED_CARD, row.id);
    event.dataTransfer.setDragImage(
      event.currentTarget.parentElement ?? event.currentTarget,
      20,
      20,
    );
  }

  function dragOver(event: DragEvent): void {
    if (!isMovable || !event.dataTransfer.types.includes(DRAGGED_CARD)) return;
    event.preventDefault();
    setDropTarget(true);
  }

  function drop(event: DragEvent): void {
    if (!isDropTarget) return;
    event.preventDefault();
    setDropTarget(false);
    commands?.moveTo({ id: event.dataTransfer.getData(DRAGGED_CARD), color: 'blue' }, row.id);
  }

  return (
    <div
      className={styles.row}
      data-drop-target={isDropTarget || undefined}
      onDragOver={dragOver}
      onDragLeave={() => setDropTarget(false)}
      onDrop={drop}
    >
      <div role="rowheader" className={styles.number} draggable={isMovable} onDragStart={startDrag}>
        {isMovable && <GripVertical className={styles.grip} />}
        {number ?? <Plus role="img" aria-label={name} aria-hidden={false} />}
      </div>
      {COLORS.map((color) => (
        <PromptCell
          key={color}
          cell={{ id: row.id, color }}
          text={row[color]}
          label={`${name}, ${color} prompt`}
          placeholder={number === null ? `Type a ${color} prompt` : undefined}
          repeatOf={color === 'blue' ? props.blueRepeatOf : props.purpleRepeatOf}
          visitors={color === 'blue' ? props.blueVisitors : props.purpleVisitors}
          isInConflict={color === 'blue' ? props.isBlueInConflict : props.isPurpleInConflict}
          commands={commands}
        />
      ))}
      {commands && (
        <div role="cell" className={styles.menu}>
          {!isSpare && (
            <RowMenu cell={{ id: row.id, color: 'blue' }} name={name} commands={commands} />
          )}
        </div>
      )}
    </div>
  );
});
