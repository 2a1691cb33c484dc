import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './schedule.module.css';
import { type NightPlan, whenAndWhere } from './words.ts';

interface NextNightProps {
  readonly league: { readonly today: string; readonly nextNight: NightPlan | null };
  readonly action?: ReactNode;
}

export function NextNight({ league: { today, nextNight }, action }: NextNightProps): ReactNode {
  return (
    nextNight && (
      <div className={styles.next}>
        <CalendarDays />
        <p>
          <strong>{nextNight.date === today ? 'Tonight' : 'Next night'}:</strong>{' '}
          {whenAndWhere(nextNight)}
        </p>
        {action}
      </div>
    )
  );
}
