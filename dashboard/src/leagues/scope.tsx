import type { ReactNode } from 'react';
import type { LeagueSeasonFragment } from '@/generated/graphql.ts';
import { Notice, Select, useAddress } from '@/kit/index.ts';
import { type League } from './common.ts';
import { isSameTitle, titleNamed, titleOptions } from './titles/options.ts';
import styles from './titles/titles.module.css';

const ALL_TIME = 'all';

export interface Scope {
  readonly season: LeagueSeasonFragment | undefined;
  readonly seasonId: string | null;
  readonly title: string | null;
  /** A game that the address names and the league lacks. */
  readonly unknownTitle: string | null;
}

/** The season and game that the address names. */
export function useScope({ seasons, titles }: League, fallback?: LeagueSeasonFragment): Scope {
  const address = useAddress();
  const wanted = address.get('season');
  const season = wanted === null ? fallback : seasons.find(({ id }) => id === wanted);
  const game = address.get('game') ?? '';
  // Older links name a refereed game by its kind, or a title by a former name.
  const title =
    titleNamed(titles, game) ??
    titles.find(({ formerNames }) => formerNames.some((name) => isSameTitle(name, game))) ??
    titles.find(({ kind }) => kind === game && kind !== 'OTHER');
  const unknownTitle = game && !title ? game : null;
  return { season, seasonId: season?.id ?? null, title: title?.name ?? null, unknownTitle };
}

/** Figures of other games must not pass for those that a link asked for. */
export function UnknownGame({ scope: { unknownTitle } }: { scope: Scope }): ReactNode {
  return (
    unknownTitle !== null && (
      <Notice tone="orange">
        This league has no results of <bdi>{unknownTitle}</bdi>. Choose a game from the list.
      </Notice>
    )
  );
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
  const { title } = scope;
  const offered =
    title === null || titleNamed(titles, title) ? titles : [...titles, { name: title }];
  return (
    <Select
      label="Game"
      hideLabel
      className={styles.picker}
      value={title ?? ''}
      onChange={(game) => address.set({ game })}
      options={[{ value: '', label: 'All games' }, ...titleOptions(offered)]}
    />
  );
}
