'use client';
import type { CSSProperties, ReactNode } from 'react';
import { type NightBoardFragment, NightBoardUpdatedDocument } from '@/generated/graphql.ts';
import {
  BarePage,
  formatNumber,
  plural,
  QrCode,
  Text,
  ThemeSwitch,
  useAddress,
  usePublicUrl,
} from '@/kit/index.ts';
import { paths } from '../common.ts';
import { Rank } from '../figures/standings-table.tsx';
import { finalInPlay, FinalStage } from './final/final-stage.tsx';
import { Person } from '../parts.tsx';
import { whenAndWhere } from '../schedule/words.ts';
import { useLiveNight } from './live-night.tsx';
import styles from './nights.module.css';
import { TableCard } from './table-card.tsx';
import { latestRound } from './tables.ts';

/** Nobody scrolls a TV, so the lines shrink and then split to fit. */
const LINES_IN_A_COLUMN = 14;
const MOST_LINES = 2 * LINES_IN_A_COLUMN;

function Scores({ night: { scoreboard, attendees } }: { night: NightBoardFragment }): ReactNode {
  const yetToScore = attendees.filter(
    ({ id }) => !scoreboard.some(({ member }) => member.id === id),
  );
  const all = [
    ...scoreboard,
    ...yetToScore.map((member) => ({ member, rank: null, points: 0, wins: 0 })),
  ];
  const lines = all.slice(0, MOST_LINES);
  const rows = lines.length > LINES_IN_A_COLUMN ? Math.ceil(lines.length / 2) : lines.length;
  const best = Math.max(1, ...lines.map(({ points }) => points));
  return (
    <section>
      <h2>{scoreboard.length > 0 ? 'Tonight’s scores' : 'Who is here'}</h2>
      {lines.length === 0 && <Text soft>Nobody yet. Be the first!</Text>}
      <ol
        className={styles.scores}
        style={{ '--rows': rows } as CSSProperties}
        aria-label="Scoreboard"
      >
        {lines.map(({ member, rank, points, wins }) => (
          <li key={member.id} style={{ '--share': `${(100 * points) / best}%` } as CSSProperties}>
            {rank !== null && <Rank rank={rank} />}
            <Person member={member} />
            {wins > 0 && <small>{plural(wins, 'win')}</small>}
            {rank !== null && <strong>{formatNumber(points)}</strong>}
          </li>
        ))}
      </ol>
      {all.length > lines.length && <Text soft>And {all.length - lines.length} more.</Text>}
    </section>
  );
}

function Board({ night, code }: { night: NightBoardFragment; code: string }): ReactNode {
  const url = usePublicUrl(paths.checkIn(code));
  const tables = latestRound(night.tables);
  const [first] = tables;
  const final = finalInPlay(night);
  return (
    <div className={styles.board}>
      <header>
        <div>
          <h1>{night.leagueName}</h1>
          <Text soft>{whenAndWhere(night)}</Text>
        </div>
        <ThemeSwitch />
      </header>
      {final ? <FinalStage final={final} night={night} /> : <Scores night={night} />}
      <section data-has-tables={first ? '' : undefined}>
        {night.endedAt === null ? (
          <div className={styles.invitation}>
            <QrCode
              url={url}
              label="The check-in link as a QR code"
              size={first ? '9em' : '21em'}
            />
            <h2>Scan, and tap your name</h2>
          </div>
        ) : (
          <h2>The night is over. Thanks for coming!</h2>
        )}
        {first && (
          <h2>
            Round {first.round}: {first.title}
          </h2>
        )}
        <ul
          className={styles.tables}
          style={{ fontSize: `${Math.min(1, 1.5 / Math.sqrt(tables.length))}em` }}
        >
          {tables.map((table) => (
            <TableCard key={table.id} table={table} />
          ))}
        </ul>
      </section>
    </div>
  );
}

export function ScoreboardPage(): ReactNode {
  const code = useAddress().get('code') ?? '';
  const { night, fallback } = useLiveNight(NightBoardUpdatedDocument, { code });
  return (
    <BarePage title="Scoreboard">{night ? <Board night={night} code={code} /> : fallback}</BarePage>
  );
}
