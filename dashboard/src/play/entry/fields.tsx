import type { ReactNode } from 'react';
import { TextField } from '@/kit/index.ts';
import styles from './entry.module.css';

interface EntryFieldProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly autoFocus?: boolean;
}

export function CodeField(props: EntryFieldProps): ReactNode {
  return (
    <TextField
      label="Game code"
      name="code"
      className={styles.code}
      placeholder="ABC 123"
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="characters"
      spellCheck={false}
      required
      {...props}
    />
  );
}

export function NameField(props: EntryFieldProps): ReactNode {
  return (
    <TextField
      label="Your name"
      name="name"
      className={styles.name}
      autoComplete="nickname"
      required
      {...props}
    />
  );
}
