import type { ReactNode } from 'react';
import type { GameStatus, MemberNameFragment } from '@/generated/graphql.ts';
import { Badge, type Tone } from '@/kit/index.ts';
import { nameOfTable } from '@/play/night/places.ts';
import { Person } from '../parts.tsx';
import { Places } from '../results/places.tsx';
import styles from './nights.module.css';
import { hasMember, type Table } from './tables.ts';

const STATUSES: Readonly<Record<GameStatus, readonly [string, Tone]>> = {
  LOBBY: ['Gathering', 'blue'],
  PLAYING: ['Playing', 'good'],
  PAUSED: ['Paused', 'orange'],
  FINISHED: ['Finished', 'neutral'],
  ABANDONED: ['Abandoned', 'bad'],
};

function statusOf({ result, hasRealCards, holdUp, status }: Table): readonly [string, Tone] {
  if (result) return STATUSES.FINISHED;
  if (hasRealCards) return ['No result yet', 'purple'];
  return holdUp === null ? STATUSES[status ?? 'LOBBY'] : ['Held up', 'orange'];
}

interface TableCardProps {
  readonly table: Table;
  /** For a table that is shown outside its round. */
  readonly hasRound?: boolean;
  /** What follows a member's name. */
  readonly beside?: (member: MemberNameFragment) => ReactNode;
  readonly children?: ReactNode;
}

export function TableCard({ table, hasRound, beside, children }: TableCardProps): ReactNode {
  const [status, tone] = statusOf(table);
  const name = `${nameOfTable(table)}${hasRound ? `, round ${table.round}` : ''}`;
  return (
    <li className={styles.table} aria-label={name}>
      <header>
        <h3>{name}</h3>
        <Badge tone={tone}>{status}</Badge>
      </header>
      {table.result ? (
        <Places places={table.result.places} isWon={table.result.isWon} />
      ) : (
        <ul>
          {table.members.map((member) => (
            <li key={member.id}>
              <Person member={member} />
              {table.status === 'LOBBY' && hasMember(table.awaited, member.id) && (
                <Badge tone="orange">no phone</Badge>
              )}
              {beside?.(member)}
            </li>
          ))}
        </ul>
      )}
      {children && <footer>{children}</footer>}
    </li>
  );
}
