import type { ReactNode } from 'react';
import { Link } from './link.tsx';
import styles from './site-header.module.css';

export function Logo(): ReactNode {
  return (
    <Link href="/" className={styles.logo}>
      <img src="/icon.svg" alt="" width={38} height={38} />
      Recall Night
    </Link>
  );
}
