import type { ReactNode } from 'react';
import type { GameKind, ResultPlaceFragment } from '@/generated/graphql.ts';
import { gameTitles } from '@/kit/index.ts';
import { Rank } from '../figures/standings-table.tsx';
import styles from '../leagues.module.css';

type Place = ResultPlaceFragment | { readonly name: string; readonly place: number };

interface Occasion {
  readonly kind: GameKind;
  readonly round?: number | null;
  readonly table?: number | null;
}

/** "No Pass · round 2 · table 1". */
export function describeOccasion({ kind, round, table }: Occasion): string {
  return [gameTitles[kind], round && `round ${round}`, table && `table ${table}`]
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
