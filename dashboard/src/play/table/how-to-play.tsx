import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog, IconButton } from '@/kit/index.ts';
import { gameOf, titleOf } from '@/games/index.ts';
import type { GameKind } from '@/api/sdk.ts';
import styles from './frame.module.css';

export function Rules({ kind }: { kind: GameKind }): ReactNode {
  return (
    <ol className={styles.rules}>
      {gameOf(kind)?.rules.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}

export function HowToPlay({ kind }: { kind: GameKind }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const title = `How to play ${titleOf(kind)}`;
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
