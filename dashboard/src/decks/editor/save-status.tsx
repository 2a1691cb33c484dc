import { Badge, Button, mayRetry, Notice, Row, useConfirm } from '@/kit/index.ts';
import { Check, CircleAlert, CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardsIn, COLORS, excess } from './rows.ts';
import type { EditorSession, EditorState } from './session.ts';
import { isEmpty } from './unsaved.ts';

export function SaveStatus({ state }: { state: EditorState }): ReactNode {
  const tooLong = cardsIn(state.rows).findIndex((row) =>
    COLORS.some((color) => excess(row[color]) > 0),
  );
  const isStuck =
    state.conflicts.length > 0 ||
    state.unsaved.pastes.some((paste) => paste.problem) ||
    (state.failure !== null && state.isSaving);
  let badge = (
    <Badge tone="good" icon={<Check />}>
      Saved
    </Badge>
  );
  if (isStuck || tooLong >= 0) {
    badge = (
      <Badge tone="bad" icon={<CircleAlert />}>
        {isStuck ? 'Not saved' : `Card ${tooLong + 1} is too long`}
      </Badge>
    );
  } else if (state.isSaving) {
    badge = <Badge icon={<CloudUpload />}>Saving</Badge>;
  }
  return <span role="status">{badge}</span>;
}

export function SaveFailure({
  session,
  state,
}: {
  session: EditorSession;
  state: EditorState;
}): ReactNode {
  const confirm = useConfirm();
  const { failure, unsaved, isKept } = state;
  if (!failure) return null;
  const hasEdits = !isEmpty(unsaved);

  async function discard(): Promise<void> {
    const isSure = await confirm({
      title: 'Discard the edits that are not saved?',
      confirmLabel: 'Discard them',
      isDangerous: true,
    });
    if (isSure) session.change((draft) => draft.discard());
  }

  const actions = (
    <Row gap={2}>
      <Button size="small" action={() => session.sync()}>
        Try now
      </Button>
      {hasEdits && !mayRetry(failure) && (
        <Button size="small" action={discard}>
          Discard
        </Button>
      )}
    </Row>
  );
  const howLong = isKept ? 'on this device until they are saved' : 'only while this tab is open';
  return (
    <Notice tone="bad" action={actions}>
      {failure.message} {hasEdits && `Your edits are kept ${howLong}.`}{' '}
      {unsaved.pastes.length > 0 && 'What you pasted becomes cards then.'}
    </Notice>
  );
}
