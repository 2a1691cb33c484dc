import type { ReactNode } from 'react';
import { titleOf } from '@/games/index.ts';
import type { GameKind, ResultPlaceFragment } from '@/generated/graphql.ts';
import { Rank } from '../figures/standings-table.tsx';
import styles from '../leagues.module.css';

type Place = ResultPlaceFragment | { readonly name: string; readonly place: number };

interface Occasion {
  readonly kind: GameKind;
  readonly round?: number | null;
  readonly table?: number | null;
}

/** The game’s title, then " · round 2 · table 1". */
export function describeOccasion({ kind, round, table }: Occasion): string {
  return [titleOf(kind), round && `round ${round}`, table && `table ${table}`]
    .filter(Boolean)
    .join(' · ');
}

export function Places({ places }: { places: readonly Place[] }): ReactNode {
  return (
    <ul className={styles.places}>
      {places.map((entry, index) => (
        <li key={index}>
          <Rank rank={entry.place} />{' '}
          <span>{'member' in entry ? entry.member.name : entry.name}</span>
        </li>
      ))}
    </ul>
  );
}
