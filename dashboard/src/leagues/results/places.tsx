import type { ReactNode } from 'react';
import { Badge, Text } from '@/kit/index.ts';
import { Rank } from '../figures/standings-table.tsx';
import styles from '../leagues.module.css';
import { sidesOf } from './sides.ts';

type Place = {
  readonly place: number;
  readonly team?: string | null;
  readonly score?: number | null;
} & ({ readonly member: { readonly name: string } } | { readonly name: string });

interface Occasion {
  readonly title: string;
  readonly round?: number | null;
  readonly table?: number | null;
}

interface Outcome {
  readonly places: readonly Place[];
  /** Set when the players were one side. */
  readonly isWon?: boolean | null;
}

/** The game’s title, then " · round 2 · table 1". */
export function describeOccasion({ title, round, table }: Occasion): string {
  return [title, round && `round ${round}`, table && `table ${table}`].filter(Boolean).join(' · ');
}

export function formatScore(score: number): string {
  return score.toLocaleString(undefined, { maximumFractionDigits: 6 });
}

function nameOf(entry: Place): string {
  return 'member' in entry ? entry.member.name : entry.name;
}

/** Such as "Ann and Bo won". */
export function describeOutcome({ places, isWon }: Outcome): string {
  const first = places.filter(({ place }) => place === 1).map(nameOf);
  return `${new Intl.ListFormat('en').format(first)} ${isWon === false ? 'lost' : 'won'}`;
}

function Score({ score }: Pick<Place, 'score'>): ReactNode {
  return typeof score === 'number' && <Text soft> ({formatScore(score)})</Text>;
}

/** A score that all of a side share is shown once. */
function Side({ side }: { side: readonly [Place, ...Place[]] }): ReactNode {
  const [{ team, score }] = side;
  const isScoreShared = side.every((entry) => entry.score === score);
  return (
    <span>
      {team && <Text soft>{/^\d+$/.test(team) ? `Team ${team}` : team}: </Text>}
      {side.map((entry, index) => (
        <span key={index}>
          {index > 0 && ', '}
          <bdi>{nameOf(entry)}</bdi>
          {!isScoreShared && <Score score={entry.score} />}
        </span>
      ))}
      {isScoreShared && <Score score={score} />}
    </span>
  );
}

export function Places({ places, isWon = null }: Outcome): ReactNode {
  return (
    <ul className={styles.places}>
      {sidesOf(places, isWon).map((side, index) => (
        <li key={index} data-won={(isWon ?? side[0].place === 1) || undefined}>
          {isWon === null ? (
            <Rank rank={side[0].place} />
          ) : (
            <Badge tone={isWon ? 'good' : 'bad'}>{isWon ? 'Won' : 'Lost'}</Badge>
          )}{' '}
          <Side side={side} />
        </li>
      ))}
    </ul>
  );
}
