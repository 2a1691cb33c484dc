import { defaultRangeExtractor, useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { CardRow } from './card-row.tsx';
import { ColorLabel } from './color-label.tsx';
import type { Commands } from './commands.ts';
import styles from './grid.module.css';
import type { Conflict } from './merge.ts';
import { type Color, COLORS, folded, type Row } from './rows.ts';
import type { CoEditor } from './use-co-editors.ts';

const ROW_HEIGHT = 45;

export interface NumberedRow {
  readonly row: Row;
  /** Null for a blank row. */
  readonly number: number | null;
  readonly isSpare: boolean;
}

interface CardGridProps {
  readonly rows: readonly NumberedRow[];
  readonly repeats: ReadonlyMap<string, readonly [number, number]>;
  readonly conflicts: readonly Conflict[];
  readonly coEditors: readonly CoEditor[];
  /** This row is drawn even when it is out of sight, so that it can have or keep the focus. */
  readonly activeId: string | null;
  readonly onActivate: (id: string) => void;
  readonly commands: Commands | null;
}

/** Draws only the rows in sight. */
export function CardGrid({
  rows,
  repeats,
  conflicts,
  coEditors,
  activeId,
  onActivate,
  commands,
}: CardGridProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setTop((body.current?.getBoundingClientRect().top ?? 0) + scrollY);
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  const activeIndex = rows.findIndex(({ row }) => row.id === activeId);
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    scrollMargin: top,
    getItemKey: useCallback((index: number) => rows[index]?.row.id ?? index, [rows]),
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) => {
        const around = [-1, 0, 1].map((offset) => activeIndex + offset);
        const kept =
          activeIndex < 0 ? [] : around.filter((index) => index >= 0 && index < range.count);
        return [...new Set([...defaultRangeExtractor(range), ...kept])].sort((a, b) => a - b);
      },
      [activeIndex],
    ),
  });

  function repeatOf({ row, number }: NumberedRow, color: Color): number | undefined {
    return repeats.get(folded(row)[color])?.find((other) => other !== number);
  }

  function visitorsOf({ id }: Row, color: Color): string {
    const here = coEditors.filter((other) => other.id === id && other.color === color);
    return here.map(({ name }) => name).join(', ');
  }

  function isInConflict({ id }: Row, color: Color): boolean {
    return conflicts.some(
      (each) => each.id === id && (each.kind !== 'bothChanged' || each.color === color),
    );
  }

  return (
    <div
      role="table"
      aria-label="Cards"
      aria-rowcount={rows.length + 1}
      className={styles.grid}
      data-editable={commands ? '' : undefined}
    >
      <div role="row" aria-rowindex={1} className={styles.head}>
        <div role="columnheader">
          <span className="visually-hidden">Card</span>
        </div>
        {COLORS.map((color) => (
          <div key={color} role="columnheader" data-tone={color}>
            <ColorLabel color={color} />
          </div>
        ))}
        {commands && (
          <div role="columnheader">
            <span className="visually-hidden">Actions</span>
          </div>
        )}
      </div>
      <div
        ref={body}
        role="rowgroup"
        className={styles.body}
        style={{ height: virtualizer.getTotalSize() }}
      >
        {virtualizer.getVirtualItems().map(({ index, key, start }) => {
          const item = rows[index];
          return (
            item && (
              <div
                key={key}
                ref={virtualizer.measureElement}
                role="row"
                aria-rowindex={index + 2}
                data-index={index}
                className={styles.place}
                style={{ top: start - top }}
                onFocus={() => onActivate(item.row.id)}
                onDragStart={() => onActivate(item.row.id)}
              >
                <CardRow
                  {...item}
                  blueRepeatOf={repeatOf(item, 'blue')}
                  purpleRepeatOf={repeatOf(item, 'purple')}
                  blueVisitors={visitorsOf(item.row, 'blue')}
                  purpleVisitors={visitorsOf(item.row, 'purple')}
                  isBlueInConflict={isInConflict(item.row, 'blue')}
                  isPurpleInConflict={isInConflict(item.row, 'purple')}
                  commands={commands}
                />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
