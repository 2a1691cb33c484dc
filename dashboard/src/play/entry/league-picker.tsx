import type { ReactNode } from 'react';
import { LeagueNamesDocument } from '@/generated/graphql.ts';
import { Select, useLoad, useSession, type ValueProps } from '@/kit/index.ts';

/** Only for someone who is in a league, or came by a league's link. */
export function LeaguePicker({ value, onChange }: ValueProps): ReactNode {
  const pause = useSession().token === null;
  const leagues = useLoad(LeagueNamesDocument, {}, { pause }).data?.leagues.nodes ?? [];
  const options = leagues.map(({ id, name }) => ({ value: id, label: name }));
  if (value !== '' && !leagues.some(({ id }) => id === value))
    options.push({ value, label: 'The linked league' });
  if (options.length === 0) return null;
  return (
    <Select
      label="Counts for a league"
      name="leagueId"
      value={value}
      onChange={onChange}
      options={[{ value: '', label: 'No, just for fun' }, ...options]}
    />
  );
}
