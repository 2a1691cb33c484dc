import type { ReactNode } from 'react';
import type { LeagueSeasonFragment } from '@/generated/graphql.ts';
import { Select, useAddress } from '@/kit/index.ts';
import { type League } from './common.ts';
import { titleOptions } from './titles/options.ts';
import styles from './titles/titles.module.css';

const ALL_TIME = 'all';

export interface Scope {
  readonly season: LeagueSeasonFragment | undefined;
  readonly seasonId: string | null;
  readonly title: string | null;
}

/** The season and game that the address names. */
export function useScope({ seasons, titles }: League, fallback?: LeagueSeasonFragment): Scope {
  const address = useAddress();
  const wanted = address.get('season');
  const season = wanted === null ? fallback : seasons.find(({ id }) => id === wanted);
  const game = address.get('game');
  // Older links name a refereed game by its kind.
  const title =
    titles.find(({ name }) => name === game) ??
    titles.find(({ kind }) => kind === game && kind !== 'OTHER');
  return { season, seasonId: season?.id ?? null, title: title?.name ?? null };
}

export function SeasonPicker({ league, scope }: { league: League; scope: Scope }): ReactNode {
  const address = useAddress();
  const seasons = league.seasons.map(({ id, name }) => ({ value: id, label: name }));
  return (
    seasons.length > 0 && (
      <Select
        label="Season"
        hideLabel
        value={scope.seasonId ?? ALL_TIME}
        onChange={(season) => address.set({ season })}
        options={[{ value: ALL_TIME, label: 'All time' }, ...seasons]}
      />
    )
  );
}

interface GamePickerProps {
  readonly titles: readonly { readonly name: string }[];
  readonly scope: Scope;
}

export function GamePicker({ titles, scope }: GamePickerProps): ReactNode {
  const address = useAddress();
  return (
    <Select
      label="Game"
      hideLabel
      className={styles.picker}
      value={scope.title ?? ''}
      onChange={(game) => address.set({ game })}
      options={[{ value: '', label: 'All games' }, ...titleOptions(titles)]}
    />
  );
}
