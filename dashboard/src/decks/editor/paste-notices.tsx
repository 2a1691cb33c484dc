import { Button, CopyButton, Notice, plural, Row } from '@/kit/index.ts';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import type { Paste } from './paste.ts';
import type { EditorSession, EditorState } from './session.ts';

const SKIPPED_ROWS_SHOWN = 100;

function PasteNotice(props: {
  paste: Paste;
  dismissLabel: string;
  onDismiss: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Notice tone="orange">
      {props.children}
      <Row gap={2} className={styles.answers}>
        <CopyButton size="small" text={props.paste.text}>
          Copy the pasted text
        </CopyButton>
        <Button size="small" onClick={props.onDismiss}>
          {props.dismissLabel}
        </Button>
      </Row>
    </Notice>
  );
}

/** The first paste that cannot become cards, and the first of which some rows did not. */
export function PasteNotices({
  session,
  state,
}: {
  session: EditorSession;
  state: EditorState;
}): ReactNode {
  const { pastes } = state.unsaved;
  const stuck = pastes.find((paste) => paste.problem);
  const [partial] = state.partialPastes;
  const skipped = partial?.reading.skipped ?? [];
  return (
    <>
      {stuck && (
        <PasteNotice
          paste={stuck}
          dismissLabel="Discard it"
          onDismiss={() => session.change((draft) => draft.dropPaste(stuck.id))}
        >
          What you pasted was not added. {stuck.problem}
        </PasteNotice>
      )}
      {partial && (
        <PasteNotice
          paste={partial.paste}
          dismissLabel="Dismiss"
          onDismiss={() => session.dismiss(partial)}
        >
          {plural(skipped.length, 'pasted row')} made no card.
          <ul className={styles.skipped} tabIndex={0} aria-label="Skipped rows">
            {skipped.slice(0, SKIPPED_ROWS_SHOWN).map(({ row, reason }) => (
              <li key={row}>
                Row {row}: {reason}
              </li>
            ))}
            {skipped.length > SKIPPED_ROWS_SHOWN && <li>Import lists them all.</li>}
          </ul>
        </PasteNotice>
      )}
    </>
  );
}
