import type { ReactNode } from 'react';
import type { GameStatus, NightTableCardFragment } from '@/generated/graphql.ts';
import { Badge, type Tone } from '@/kit/index.ts';
import { Person } from '../parts.tsx';
import { Places } from '../results/places.tsx';
import styles from './nights.module.css';

export type Table = NightTableCardFragment;

const statuses: Readonly<Record<GameStatus | 'CARDS', readonly [string, Tone]>> = {
  LOBBY: ['Gathering', 'blue'],
  PLAYING: ['Playing', 'good'],
  PAUSED: ['Paused', 'orange'],
  FINISHED: ['Finished', 'neutral'],
  ABANDONED: ['Abandoned', 'bad'],
  CARDS: ['Real cards', 'purple'],
};

export function isOpen({ status }: Pick<Table, 'status'>): boolean {
  return status === 'LOBBY' || status === 'PLAYING' || status === 'PAUSED';
}

export function latestRound(tables: readonly Table[]): Table[] {
  return tables.filter(({ round }) => round === tables.at(-1)?.round);
}

export function TableCard({ table, children }: { table: Table; children?: ReactNode }): ReactNode {
  const [status, tone] = statuses[table.result ? 'FINISHED' : (table.status ?? 'CARDS')];
  return (
    <li className={styles.table}>
      <header>
        <h3>Table {table.number}</h3>
        <Badge tone={tone}>{status}</Badge>
      </header>
      {table.result ? (
        <Places places={table.result.places} isWon={table.result.isWon} />
      ) : (
        <ul>
          {table.members.map((member) => (
            <li key={member.id}>
              <Person member={member} />
              {table.status === 'LOBBY' && table.awaited.some(({ id }) => id === member.id) && (
                <Badge tone="orange">not checked in</Badge>
              )}
            </li>
          ))}
        </ul>
      )}
      {children && <footer>{children}</footer>}
    </li>
  );
}
