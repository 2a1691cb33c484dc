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
import { Copy, Keyboard, Plus, Redo2, Undo2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { CardGrid, type NumberedRow } from './card-grid.tsx';
import { Conflicts } from './conflicts.tsx';
import styles from './editor.module.css';
import { KeysDialog } from './keys-dialog.tsx';
import { PasteNotices } from './paste-notices.tsx';
import {
  cardsIn,
  COLORS,
  findRepeats,
  fold,
  folded,
  isBlank,
  MAX_CARDS,
  nameOfRow,
  type Row,
} from './rows.ts';
import { SaveFailure, SaveStatus } from './save-status.tsx';
import type { EditorSession } from './session.ts';
import { useCoEditors } from './use-co-editors.ts';
import { useCursor } from './use-cursor.ts';
import { useEditorState } from './use-session.ts';

interface EditorProps {
  readonly deckId: string;
  readonly session: EditorSession;
  readonly canEdit: boolean;
}

export function Editor({ deckId, session, canEdit }: EditorProps): ReactNode {
  const state = useEditorState(session);
  const address = useAddress();
  const [search, setSearch] = useState(address.get('find') ?? '');
  const [onlyRepeats, setOnlyRepeats] = useState(false);
  const [areKeysShown, setKeysShown] = useState(false);
  const { cursor, commands, cell, activeId, setActiveId } = useCursor(session, state);
  const coEditors = useCoEditors(deckId, cell, canEdit);
  const cardCount = cardsIn(state.rows).length;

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
    const numbers = new Map(cardsIn(state.rows).map((row, index) => [row, index + 1]));
    const all = state.rows.map((row): NumberedRow => ({
      row,
      number: numbers.get(row) ?? null,
      isSpare: false,
    }));
    const shown = isFiltered ? all.filter(({ row }) => row.id === keptId || matches(row)) : all;
    return canEdit && numbers.size < MAX_CARDS
      ? [...shown, { row: state.spare, number: null, isSpare: true }]
      : shown;
  }, [state.rows, state.spare, search, onlyRepeats, isFiltered, keptId, repeats, canEdit]);

  useLayoutEffect(
    () =>
      cursor.look(
        rows.map(({ row }) => row),
        coEditors,
      ),
    [cursor, rows, coEditors],
  );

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
  if (!canEdit && cardCount === 0)
    return <EmptyState title="This deck has no cards yet" symbol="0" />;
  const found = rows.filter(({ row }) => !isBlank(row)).length;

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
              {plural(cardCount, 'card')}
            </Text>
            {coEditors.length > 0 && (
              <Text size="small" className={styles.coEditors}>
                {coEditors
                  .map(({ id, name }) => `${name} is on ${nameOfRow(state.rows, id)}`)
                  .join(', ')}
              </Text>
            )}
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
        <PasteNotices session={session} state={state} />
        <Conflicts session={session} state={state} />
      </div>
      <CardGrid
        rows={rows}
        repeats={repeats}
        conflicts={state.conflicts}
        coEditors={coEditors}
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
