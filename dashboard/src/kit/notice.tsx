import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './marks.module.css';

export type Tone = 'neutral' | 'orange' | 'blue' | 'purple' | 'good' | 'bad';

const icons = {
  neutral: Info,
  blue: Info,
  purple: Info,
  orange: TriangleAlert,
  good: CircleCheck,
  bad: CircleAlert,
};

export function Notice(props: { tone?: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  const { tone = 'blue', action, children } = props;
  const Icon = icons[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}

export function Badge(props: { tone?: Tone; icon?: ReactNode; children: ReactNode }): ReactNode {
  const { tone = 'neutral', icon, children } = props;
  return (
    <span className={styles.badge} data-tone={tone}>
      {icon}
      {children}
    </span>
  );
}
