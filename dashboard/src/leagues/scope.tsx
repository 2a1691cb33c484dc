import type { ReactNode } from 'react';
import { gameOf, gameOptions } from '@/games/index.ts';
import type { GameKind, LeagueSeasonFragment } from '@/generated/graphql.ts';
import { Select, useAddress } from '@/kit/index.ts';
import { type League } from './common.ts';

const ALL_TIME = 'all';

export interface Scope {
  readonly season: LeagueSeasonFragment | undefined;
  readonly seasonId: string | null;
  readonly kind: GameKind | null;
}

/** The season and game that the address names. */
export function useScope({ seasons }: League, fallback?: LeagueSeasonFragment): Scope {
  const address = useAddress();
  const wanted = address.get('season');
  const season = wanted === null ? fallback : seasons.find(({ id }) => id === wanted);
  const kind = gameOf(address.get('game'))?.kind ?? null;
  return { season, seasonId: season?.id ?? null, kind };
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

export function GamePicker({ scope }: { scope: Scope }): ReactNode {
  const address = useAddress();
  return (
    <Select
      label="Game"
      hideLabel
      value={scope.kind ?? ''}
      onChange={(game) => address.set({ game })}
      options={[{ value: '', label: 'All games' }, ...gameOptions]}
    />
  );
}
