import { MessageCircle, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import type { Color } from './rows.ts';

/** A prompt's colour as a symbol and a word too. */
export function ColorLabel({ color }: { color: Color }): ReactNode {
  return (
    <span className={styles.colorLabel} data-tone={color}>
      {color === 'blue' ? <MessageCircle /> : <Sparkles />}
      {color === 'blue' ? 'Blue' : 'Purple'}
    </span>
  );
}
