import { useEffect, useLayoutEffect, useState } from 'react';
import { Commands } from './commands.ts';
import { Cursor } from './cursor.ts';
import { cellElementId } from './prompt-cell.tsx';
import type { Cell } from './rows.ts';
import type { EditorSession, EditorState } from './session.ts';

interface CursorState {
  readonly cursor: Cursor;
  readonly commands: Commands;
  /** The cell that last had the focus. */
  readonly cell: Cell | null;
  /** The row that has the focus, is about to, or is being dragged. */
  readonly activeId: string | null;
  readonly setActiveId: (id: string | null) => void;
}

function focusAtEnd(cell: Cell): void {
  const box = document.getElementById(cellElementId(cell));
  if (!(box instanceof HTMLTextAreaElement)) return;
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
  box.scrollIntoView({ block: 'nearest' });
}

/** Ties a `Cursor` to the browser's focus. */
export function useCursor(session: EditorSession, { rows, spare }: EditorState): CursorState {
  const [cell, setCell] = useState<Cell | null>(null);
  const [activeId, setActiveId] = useState<string | null>(null);
  const [wanted, setWanted] = useState<Cell | null>(null);
  const [cursor] = useState(() => {
    function moveTo(target: Cell): void {
      setActiveId(target.id);
      setWanted({ ...target });
    }
    return new Cursor(session, moveTo, setCell);
  });
  const [commands] = useState(() => new Commands(session, cursor));

  useEffect(() => session.onPasted((read) => commands.showPasted(read)), [session, commands]);
  useLayoutEffect(() => {
    if (wanted) focusAtEnd(wanted);
  }, [wanted]);

  // When a co-editor deletes the card under the cursor, the next keys start a new one.
  const isGone = cell !== null && cell.id !== spare.id && !rows.some(({ id }) => id === cell.id);
  useLayoutEffect(() => {
    if (isGone && document.activeElement === document.body) commands.addCard();
  }, [isGone, commands]);

  return { cursor, commands, cell, activeId, setActiveId };
}
