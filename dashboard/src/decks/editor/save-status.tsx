import { Check, CircleAlert, CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button, Notice } from '@/kit/index.ts';
import { COLORS, excess } from './rows.ts';
import type { EditorSession, EditorState } from './session.ts';

export function SaveStatus({ state }: { state: EditorState }): ReactNode {
  const tooLong = state.rows.findIndex((row) => COLORS.some((color) => excess(row[color]) > 0));
  const isStuck = state.conflicts.length > 0 || (state.failure !== null && state.isSaving);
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
  const { failure, isSaving } = state;
  if (!failure) return null;
  return (
    <Notice
      tone="bad"
      action={
        <Button size="small" action={() => session.sync()}>
          Try now
        </Button>
      }
    >
      {failure.message} {isSaving && 'Your edits are kept for as long as this tab is open.'}
    </Notice>
  );
}
