import { Button, Notice, plural, Row } from '@/kit/index.ts';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import type { Conflict } from './merge.ts';
import { nameOfRow } from './rows.ts';
import type { EditorSession, EditorState } from './session.ts';

interface Question {
  readonly text: ReactNode;
  readonly mine: string;
  readonly theirs: string;
}

function questionOf(conflict: Conflict, { rows, saved }: EditorState): Question {
  const index = rows.findIndex((row) => row.id === conflict.id);
  const card = nameOfRow(rows, conflict.id);
  if (conflict.kind !== 'bothChanged') {
    return conflict.kind === 'theyDeleted'
      ? {
          text: `Someone deleted ${card} while you were changing it.`,
          mine: 'Keep the card',
          theirs: 'Let it go',
        }
      : {
          text: `Someone changed ${card} while you were deleting it.`,
          mine: 'Delete it anyway',
          theirs: 'Keep the card',
        };
  }
  const shown = (text: string | undefined): ReactNode => text || <em>nothing</em>;
  const text = (
    <>
      Someone else changed the {conflict.color} prompt of {card} while you did.
      <dl className={styles.sides}>
        <dt>Theirs</dt>
        <dd>{shown(saved.find((row) => row.id === conflict.id)?.[conflict.color])}</dd>
        <dt>Yours</dt>
        <dd>{shown(rows[index]?.[conflict.color])}</dd>
      </dl>
    </>
  );
  return { text, mine: 'Keep mine', theirs: 'Take theirs' };
}

/** Asks about one conflict at a time. */
export function Conflicts({
  session,
  state,
}: {
  session: EditorSession;
  state: EditorState;
}): ReactNode {
  const [conflict, ...others] = state.conflicts;
  if (!conflict) return null;
  const question = questionOf(conflict, state);
  return (
    <Notice tone="bad">
      {question.text}
      <Row gap={2} className={styles.answers}>
        {(['mine', 'theirs'] as const).map((side) => (
          <Button
            key={side}
            size="small"
            onClick={() => session.change((draft) => draft.settle(conflict, side))}
          >
            {question[side]}
          </Button>
        ))}
        {others.length > 0 && `${plural(others.length, 'more conflict')} after this one`}
      </Row>
    </Notice>
  );
}
