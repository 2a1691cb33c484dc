import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NightSummaryFragment } from '@/generated/graphql.ts';
import { Link, plural, Text } from '@/kit/index.ts';
import { namesOf, paths } from '../common.ts';
import styles from '../leagues.module.css';
import { formatDay, timeAndPlace } from './words.ts';

interface NightCardProps {
  readonly night: NightSummaryFragment;
  readonly badge?: ReactNode;
  readonly children?: ReactNode;
}

export function NightCard({ night, badge, children }: NightCardProps): ReactNode {
  const details = timeAndPlace(night);
  return (
    <li className={styles.card}>
      <div className={styles.cardHead}>
        <h3>
          <Link href={paths.night(night.id)}>{formatDay(night.date)}</Link>
        </h3>
        {badge}
      </div>
      {details && <span>{details}</span>}
      {night.attendeeCount > 0 && (
        <Text soft size="small">
          {plural(night.attendeeCount, 'person', 'people')} · {plural(night.resultCount, 'game')}
        </Text>
      )}
      {night.leaders.length > 0 && (
        <span className={styles.leaders}>
          <Crown role="img" aria-hidden={false} aria-label="Top of the night" />{' '}
          {namesOf(night.leaders)}
        </span>
      )}
      {children}
    </li>
  );
}
