import type { ReactNode } from 'react';
import styles from './item-list.module.css';
import { Row, Stack, Text } from './layout.tsx';

/** Things that each have a name, a line about them and a button or two. It goes in a `Panel`. */
export function ItemList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {children}
    </ul>
  );
}

interface ItemProps {
  readonly picture?: ReactNode;
  readonly title: ReactNode;
  readonly badges?: ReactNode;
  /** Those that are false or null are left out. */
  readonly details: readonly (string | false | null)[];
  readonly actions?: ReactNode;
}

export function Item({ picture, title, badges, details, actions }: ItemProps): ReactNode {
  return (
    <li className={styles.item}>
      {picture}
      <Stack gap={1} className={styles.words}>
        <Row gap={2}>
          <bdi className={styles.title}>{title}</bdi>
          {badges}
        </Row>
        <Text soft size="small">
          {details.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      {actions && <Row gap={2}>{actions}</Row>}
    </li>
  );
}
