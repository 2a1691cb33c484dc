import type { ReactNode } from 'react';
import { Button, Loading, mayRetry, Notice, Panel, type RecallNightError } from '@/kit/index.ts';
import styles from './importing.module.css';

/** Two columns: the choices, and what they come to. */
export function Review({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.review}>{children}</div>;
}

interface AwaitingPreviewProps {
  readonly name: string;
  readonly failure: RecallNightError | null;
  readonly onRetry: () => void;
  /** The button that chooses another file. */
  readonly another: ReactNode;
}

export function AwaitingPreview({
  name,
  failure,
  onRetry,
  another,
}: AwaitingPreviewProps): ReactNode {
  if (!failure) return <Loading label="Reading the file" />;
  const retry = (
    <Button size="small" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="bad" action={mayRetry(failure) ? retry : another}>
      <strong>{name}</strong>: {failure.message}
    </Notice>
  );
}

export function ReadingPanel({
  notes,
  children,
}: {
  notes: readonly string[];
  children?: ReactNode;
}): ReactNode {
  return (
    <Panel
      title="How it was read"
      description={children && 'Correct anything that was guessed wrong.'}
    >
      {children}
      <ul className={styles.notes}>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </Panel>
  );
}
