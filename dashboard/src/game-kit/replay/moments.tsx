import { CirclePlay } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton, Panel, Text } from '@/kit/index.ts';
import styles from './replay.module.css';

const shownAtFirst = 6;

export interface Moment {
  readonly seq: number;
  /** Completes "Go to ...". */
  readonly label: string;
  readonly content: ReactNode;
}

interface MomentsProps {
  readonly title: string;
  readonly description?: string;
  readonly moments: readonly Moment[];
  readonly empty: string;
  readonly onJump: (seq: number) => void;
}

/** Moments of one kind, each of which takes the replay there. */
export function Moments({ title, description, moments, empty, onJump }: MomentsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? moments : moments.slice(0, shownAtFirst);
  return (
    <Panel title={title} description={description}>
      {moments.length === 0 ? (
        <Text as="p" soft>
          {empty}
        </Text>
      ) : (
        <ul className={styles.moments} aria-label={title}>
          {shown.map(({ seq, label, content }) => (
            <li key={seq}>
              <div>{content}</div>
              <IconButton label={`Go to ${label}`} onClick={() => onJump(seq)}>
                <CirclePlay />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      {moments.length > shownAtFirst && (
        <Button size="small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${moments.length}`}
        </Button>
      )}
    </Panel>
  );
}
