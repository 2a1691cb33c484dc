import { Copy, Keyboard, Plus, Redo2, Undo2 } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import {
  Button,
  EmptyState,
  ErrorState,
  IconButton,
  Loading,
  plural,
  Text,
  TextField,
  useAddress,
} from '@/kit/index.ts';
import { CardGrid, type NumberedRow } from './card-grid.tsx';
import { Commands } from './commands.ts';
import { Conflicts } from './conflicts.tsx';
import styles from './editor.module.css';
import { KeysDialog } from './keys-dialog.tsx';
import { cellElementId } from './prompt-cell.tsx';
import { type Cell, COLORS, findRepeats, fold, folded, MAX_CARDS, type Row } from './rows.ts';
import { SaveFailure, SaveStatus } from './save-status.tsx';
import type { EditorSession } from './session.ts';

interface EditorProps {
  readonly session: EditorSession;
  readonly canEdit: boolean;
}

export function Editor({ session, canEdit }: EditorProps): ReactNode {
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  const address = useAddress();
  const [search, setSearch] = useState(address.get('find') ?? '');
  const [onlyRepeats, setOnlyRepeats] = useState(false);
  const [areKeysShown, setKeysShown] = useState(false);
  const [activeId, setActiveId] = useState<string | null>(null);
  const [wantedFocus, setWantedFocus] = useState<Cell | null>(null);

  const repeats = useMemo(() => findRepeats(state.rows), [state.rows]);
  const isFiltered = fold(search) !== '' || onlyRepeats;
  // The row that is being typed in stays, even when it no longer matches.
  const keptId = isFiltered ? activeId : null;
  const rows = useMemo(() => {
    const wanted = fold(search);
    const matches = (row: Row): boolean =>
      COLORS.map((color) => folded(row)[color]).some(
        (text) => text.includes(wanted) && (!onlyRepeats || repeats.has(text)),
      );
    const all: NumberedRow[] = state.rows.map((row, index) => ({ row, number: index + 1 }));
    const shown = isFiltered ? all.filter(({ row }) => row.id === keptId || matches(row)) : all;
    return canEdit && all.length < MAX_CARDS
      ? [...shown, { row: state.spare, number: null }]
      : shown;
  }, [state.rows, state.spare, search, onlyRepeats, isFiltered, keptId, repeats, canEdit]);

  const [commands] = useState(
    () =>
      new Commands(session, (cell) => {
        setActiveId(cell.id);
        setWantedFocus({ ...cell });
      }),
  );
  useLayoutEffect(() => commands.setShownRows(rows.map(({ row }) => row)), [commands, rows]);
  useLayoutEffect(() => {
    const box = wantedFocus && document.getElementById(cellElementId(wantedFocus));
    if (!(box instanceof HTMLTextAreaElement)) return;
    box.focus({ preventScroll: true });
    box.select();
    box.scrollIntoView({ block: 'nearest' });
  }, [wantedFocus]);

  function find(text: string): void {
    setSearch(text);
    setActiveId(null);
    address.set({ find: text });
  }

  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isOurs = canEdit && !(event.target instanceof HTMLInputElement);
    if (!isOurs || event.altKey || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) commands.redo();
    else commands.undo();
  }

  if (!state.isLoaded) {
    return state.failure ? (
      <ErrorState failure={state.failure} onRetry={() => void session.sync()} />
    ) : (
      <Loading />
    );
  }
  if (!canEdit && state.rows.length === 0)
    return <EmptyState title="This deck has no cards yet" symbol="0" />;
  const found = rows.filter(({ number }) => number !== null).length;

  return (
    <div className={styles.editor} onKeyDown={undoByKey}>
      <div className={styles.top}>
        <div className={styles.toolbar}>
          <TextField
            type="search"
            label="Find a prompt"
            placeholder="Find a prompt"
            hideLabel
            className={styles.search}
            value={search}
            onChange={find}
          />
          {canEdit && (
            <>
              <IconButton label="Undo" disabled={!state.canUndo} onClick={() => commands.undo()}>
                <Undo2 />
              </IconButton>
              <IconButton label="Redo" disabled={!state.canRedo} onClick={() => commands.redo()}>
                <Redo2 />
              </IconButton>
              <IconButton label="Add a card" onClick={() => commands.addCard()}>
                <Plus />
              </IconButton>
              <IconButton label="Keys" className={styles.keys} onClick={() => setKeysShown(true)}>
                <Keyboard />
              </IconButton>
            </>
          )}
          <div className={styles.status}>
            <Text soft size="small" role={isFiltered ? 'status' : undefined}>
              {isFiltered && `${found} of `}
              {plural(state.rows.length, 'card')}
            </Text>
            {canEdit && (repeats.size > 0 || onlyRepeats) && (
              <Button
                size="small"
                variant="quiet"
                icon={<Copy />}
                onClick={() => setOnlyRepeats(!onlyRepeats)}
              >
                {onlyRepeats ? 'Show all' : `Show ${plural(repeats.size, 'repeat')}`}
              </Button>
            )}
            {canEdit && <SaveStatus state={state} />}
          </div>
        </div>
        <SaveFailure session={session} state={state} />
        <Conflicts session={session} state={state} />
      </div>
      <CardGrid
        rows={rows}
        repeats={repeats}
        conflicts={state.conflicts}
        activeId={activeId}
        onActivate={setActiveId}
        commands={canEdit ? commands : null}
      />
      {isFiltered && found === 0 && (
        <Text as="p" soft>
          No prompt matches.
        </Text>
      )}
      {canEdit && (
        <Text as="p" soft size="small">
          Type and press Enter, or paste many rows from a list or a spreadsheet. A card with one
          prompt shows it in both colours.
        </Text>
      )}
      {areKeysShown && <KeysDialog onClose={() => setKeysShown(false)} />}
    </div>
  );
}
