import { classes, plural } from '@/kit/index.ts';
import { CircleAlert, Copy } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useId, useRef } from 'react';
import type { Commands } from './commands.ts';
import styles from './grid.module.css';
import { needsReading } from './paste.ts';
import { type Cell, excess } from './rows.ts';

interface PromptCellProps {
  readonly cell: Cell;
  readonly text: string;
  readonly label: string;
  readonly placeholder?: string;
  /** The number of another card with this prompt. */
  readonly repeatOf: number | undefined;
  readonly isInConflict: boolean;
  /** The names of the co-editors who are in it. */
  readonly visitors: string;
  /** Null where the deck can only be read. */
  readonly commands: Commands | null;
}

export function cellElementId({ id, color }: Cell): string {
  return `${color}-${id}`;
}

/** Returns whether the key was a command. */
function obey(
  event: KeyboardEvent<HTMLTextAreaElement>,
  cell: Cell,
  commands: Commands,
  cameFromBlue: boolean,
): boolean {
  const { key, shiftKey, altKey } = event;
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const isModified = event.ctrlKey || event.metaKey;
  if (key === 'Enter' && isModified) commands.insertBelow(cell);
  // As in a spreadsheet: after Tab, Enter goes back to the column where the row was begun.
  else if (key === 'Enter' && !shiftKey)
    commands.advance(cameFromBlue ? { ...cell, color: 'blue' } : cell);
  else if (key === 'Tab' && !shiftKey && cell.color === 'purple')
    return commands.goOn({ ...cell, color: 'blue' });
  else if (key === 'Backspace' && isModified && shiftKey) commands.delete(cell);
  else if (key === 'ArrowUp' && altKey) commands.moveBy(cell, -1);
  else if (key === 'ArrowDown' && altKey) commands.moveBy(cell, 1);
  else if (key === 'ArrowUp' && !shiftKey && selectionStart === 0) commands.step(cell, -1);
  else if (key === 'ArrowDown' && !shiftKey && selectionEnd === value.length)
    commands.step(cell, 1);
  else if (key === 'Escape')
    event.currentTarget.closest('[role=row]')?.querySelector('button')?.focus();
  else return false;
  return true;
}

export function PromptCell(props: PromptCellProps): ReactNode {
  const { cell, text, label, placeholder, repeatOf, isInConflict, visitors, commands } = props;
  const noteId = useId();
  const cameFromBlue = useRef(false);
  const over = excess(text);
  const problem =
    over > 0
      ? `Not saved: ${plural(over, 'character')} too long`
      : isInConflict && 'Not saved: in conflict';
  const note = problem || (repeatOf !== undefined && `Same as card ${repeatOf}`);

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain');
    if (!needsReading(pasted)) return;
    event.preventDefault();
    commands?.paste(cell, pasted);
  }

  return (
    <div
      role="cell"
      className={classes(styles.cell, styles[cell.color])}
      data-tone={problem ? 'bad' : note ? 'orange' : undefined}
      data-visited={visitors ? '' : undefined}
    >
      {visitors && <small className={styles.visitors}>{visitors}</small>}
      {commands ? (
        // The hidden copy of the text gives the box its height.
        <div className={styles.box} data-text={text || placeholder}>
          <textarea
            id={cellElementId(cell)}
            rows={1}
            dir="auto"
            enterKeyHint="next"
            value={text}
            placeholder={placeholder}
            aria-label={label}
            aria-invalid={problem ? true : undefined}
            aria-describedby={note ? noteId : undefined}
            onChange={(event) => commands.type(cell, event.target.value)}
            onPaste={paste}
            onBlur={() => commands.leave()}
            onFocus={({ relatedTarget }) => {
              commands.enter(cell);
              cameFromBlue.current =
                relatedTarget?.id === cellElementId({ ...cell, color: 'blue' });
            }}
            onKeyDown={(event) => {
              if (event.nativeEvent.isComposing) return;
              if (obey(event, cell, commands, cameFromBlue.current)) event.preventDefault();
            }}
          />
        </div>
      ) : (
        <p className={styles.text} dir="auto">
          {text}
        </p>
      )}
      {note && (
        <small id={noteId} className={styles.note}>
          {problem ? <CircleAlert /> : <Copy />}
          {note}
        </small>
      )}
    </div>
  );
}
