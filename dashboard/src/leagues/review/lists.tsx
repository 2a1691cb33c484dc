import { Award, CalendarCheck, TrendingUp, Trophy, Zap } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { ReviewAwardFragment, SeasonAwardKind } from '@/generated/graphql.ts';
import { Avatar, plural, type Tone } from '@/kit/index.ts';
import { formatPoints } from '../common.ts';
import { Rank } from '../figures/standings-table.tsx';
import { type Review, someNamesOf, variables } from './common.ts';
import styles from './lists.module.css';

const MOST_LINES = 16;
const LINES_IN_A_COLUMN = 8;

export function Table({ review: { standings } }: { review: Review }): ReactNode {
  const lines = standings.slice(0, MOST_LINES);
  const rows = lines.length > LINES_IN_A_COLUMN ? Math.ceil(lines.length / 2) : lines.length;
  const best = Math.max(1, ...lines.map(({ points }) => points));
  return (
    <>
      <h2>The standings</h2>
      <ol className={styles.table} style={variables({ rows })}>
        {lines.map(({ member, rank, points, wins }, index) => (
          <li
            key={member.id}
            style={variables({ index, share: `${(100 * Math.max(0, points)) / best}%` })}
          >
            <Rank rank={rank} />
            <span>{member.name}</span>
            <small>{wins > 0 && plural(wins, 'win')}</small>
            <b>{formatPoints(points)}</b>
          </li>
        ))}
      </ol>
      {standings.length > lines.length && <p>And {standings.length - lines.length} more.</p>}
    </>
  );
}

export function Rivalries({ review }: { review: Review }): ReactNode {
  return (
    <>
      <h2>Rivalries</h2>
      <ul className={styles.rivalries}>
        {review.rivalries.map(({ member, headToHead }, index) => {
          const { opponent, played, ahead, behind, level } = headToHead;
          return (
            <li key={member.id} style={variables({ index })}>
              <span className={styles.rival}>
                <Avatar name={member.name} size="2em" />
                <span>{member.name}</span>
              </span>
              <b>
                {ahead}–{behind}
              </b>
              <span className={styles.rival}>
                <Avatar name={opponent.name} size="2em" />
                <span>{opponent.name}</span>
              </span>
              <span className={styles.tug} aria-hidden>
                <i style={{ flexGrow: ahead }} />
                <i style={{ flexGrow: level }} />
                <i style={{ flexGrow: behind }} />
              </span>
              <small>
                Who finished ahead, in {plural(played, 'game')}
                {level > 0 && `, with ${level} level`}
              </small>
            </li>
          );
        })}
      </ul>
    </>
  );
}

const awardLooks: Readonly<Record<SeasonAwardKind, readonly [ComponentType, Tone]>> = {
  MOST_WINS: [Trophy, 'orange'],
  MOST_IMPROVED: [TrendingUp, 'good'],
  BEST_ATTENDANCE: [CalendarCheck, 'blue'],
  BIGGEST_UPSET: [Zap, 'bad'],
  NAMED: [Award, 'purple'],
};

interface AwardsProps {
  readonly title: string;
  readonly awards: readonly ReviewAwardFragment[];
}

export function Awards({ title, awards }: AwardsProps): ReactNode {
  return (
    <>
      <h2>{title}</h2>
      <ul className={styles.awards}>
        {awards.map(({ id, kind, title, winners, summary, explanation }, index) => {
          const [Icon, tone] = awardLooks[kind];
          const names = someNamesOf(winners, 6);
          return (
            <li key={id ?? kind} data-tone={tone} style={variables({ index })}>
              <span>
                <Icon />
              </span>
              <div>
                <h3>{title}</h3>
                <strong data-long={names.length > 24 || undefined}>{names}</strong>
                {summary && <p>{summary}</p>}
                {explanation && <small>{explanation}</small>}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
