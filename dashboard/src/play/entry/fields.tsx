import type { ReactNode } from 'react';
import { TextField, type ValueProps } from '@/kit/index.ts';
import styles from './entry.module.css';

type EntryFieldProps = ValueProps & { readonly autoFocus?: boolean; readonly required?: boolean };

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
