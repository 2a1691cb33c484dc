import type { ReactNode } from 'react';
import { formatDate, NumberField, TextField, type ValueProps } from '@/kit/index.ts';
import styles from '../../leagues.module.css';
import { isOnNight } from './when.ts';

export interface Occasion {
  /** In the league's time zone. */
  readonly time: string;
  readonly round: number | null;
  readonly table: number | null;
}

interface OccasionFieldsProps extends ValueProps<Occasion> {
  readonly timeZone: string;
  /** The date of the night that the result is about to leave, if its time is not on it. */
  readonly nightDate?: string;
}

export function OccasionFields({
  value,
  onChange,
  timeZone,
  nightDate,
}: OccasionFieldsProps): ReactNode {
  const { time, round, table } = value;
  const leavesNight = nightDate && time && !isOnNight(time, nightDate);
  const hint = leavesNight
    ? `That is not the night of ${formatDate(nightDate)}, so it will count for ${formatDate(time.slice(0, 10))}.`
    : timeZone;
  return (
    <div className={styles.occasion}>
      <TextField
        label="Played at"
        name="playedAt"
        type="datetime-local"
        hint={hint}
        value={time}
        onChange={(next) => onChange({ ...value, time: next })}
        required
      />
      <NumberField
        label="Round"
        name="round"
        min={1}
        value={round}
        onChange={(next) => onChange({ ...value, round: next })}
      />
      <NumberField
        label="Table"
        name="table"
        min={1}
        value={table}
        onChange={(next) => onChange({ ...value, table: next })}
      />
    </div>
  );
}
