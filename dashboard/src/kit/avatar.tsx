import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './marks.module.css';

const colors = [
  '#ffb069',
  '#9db8ff',
  '#cdabff',
  '#86dcae',
  '#ff9fb4',
  '#ffd866',
  '#82d6e6',
  '#c5dd78',
];

interface AvatarProps {
  readonly name: string;
  readonly isBot?: boolean;
  /** Any CSS length. */
  readonly size?: string;
}

/** Decoration: put the name beside it. A name always gets the same colour. */
export function Avatar({ name, isBot = false, size = '2.25rem' }: AvatarProps): ReactNode {
  const letters = [...name];
  const hash = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  const initial = (/[\p{L}\p{N}]/u.exec(name)?.[0] ?? letters[0])?.toUpperCase();
  return (
    <span
      className={styles.avatar}
      style={{ fontSize: `calc(${size} / 2)`, background: colors[hash % colors.length] }}
      data-initial={isBot ? undefined : initial}
      aria-hidden
    >
      {isBot && <Bot />}
    </span>
  );
}
