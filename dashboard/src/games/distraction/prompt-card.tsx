import type { PromptColor } from '@/api/sdk.ts';
import { MessageCircle, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './prompt-card.module.css';

/** It grows with its font size. */
export function PromptCard(props: {
  color: PromptColor;
  language?: string | null;
  children: ReactNode;
}): ReactNode {
  const isBlue = props.color === 'BLUE';
  return (
    <div className={styles.prompt} data-color={props.color}>
      <span className={styles.promptColor}>
        {isBlue ? <MessageCircle /> : <Sparkles />}
        {isBlue ? 'Blue' : 'Purple'} distraction
      </span>
      <p lang={props.language ?? undefined}>{props.children}</p>
    </div>
  );
}
