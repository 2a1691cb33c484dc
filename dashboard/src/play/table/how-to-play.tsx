import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog, gameTitles, IconButton } from '@/kit/index.ts';
import { screensOf } from '@/games/index.ts';
import type { GameKind } from '@/api/sdk.ts';
import styles from './frame.module.css';

export function Rules({ kind }: { kind: GameKind }): ReactNode {
  return (
    <ol className={styles.rules}>
      {screensOf({ kind }).rules.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}

export function HowToPlay({ kind }: { kind: GameKind }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const title = `How to play ${gameTitles[kind]}`;
  return (
    <>
      <IconButton label={title} onClick={() => setOpen(true)}>
        <CircleHelp />
      </IconButton>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Rules kind={kind} />
        </Dialog>
      )}
    </>
  );
}
