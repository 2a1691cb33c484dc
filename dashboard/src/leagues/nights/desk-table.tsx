import { PencilLine, Play, Tv, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { gameAddress } from '@/game-kit/words.ts';
import {
  type MemberNameFragment,
  MoveToTableDocument,
  type NightDeskFragment,
  RemoveTableDocument,
  SetAttendanceDocument,
  StartRoundDocument,
  TakeOffTableDocument,
} from '@/generated/graphql.ts';
import { Badge, Button, ButtonLink, Menu, Text, useConfirm, useMutate } from '@/kit/index.ts';
import { nameOfTable } from '@/play/night/places.ts';
import { namesOf } from '../common.ts';
import { type Final, finalInPlay } from './final/final-stage.tsx';
import { useNextInLine } from './final/next-in-line.ts';
import styles from './nights.module.css';
import { TableCard } from './table-card.tsx';
import {
  type DeskTable,
  hasMember,
  isFreeToGo,
  isOpen,
  isShortHeat,
  isWaiting,
  lacksResult,
  latestRound,
  membersWhosePhone,
  withoutTable,
} from './tables.ts';

interface TableProps {
  readonly night: NightDeskFragment;
  readonly table: DeskTable;
}
type MemberProps = TableProps & { readonly member: MemberNameFragment };

function MemberNote({ night, table, member: { id } }: MemberProps): ReactNode {
  if (!hasMember(night.attendees, id)) return <Badge>has left</Badge>;
  if (!isOpen(table)) return null;
  if (table.status === 'LOBBY' && hasMember(table.awaited, id)) return null;
  if (hasMember(table.unseated, id)) return <Badge tone="orange">not seated</Badge>;
  const isOffline = hasMember(membersWhosePhone(night, 'DISCONNECTED'), id);
  return isOffline && <Badge tone="bad">offline</Badge>;
}

function MemberMenu({ night, table, member }: MemberProps): ReactNode {
  const mutate = useMutate();
  const [nightId, memberId] = [night.id, member.id];
  // A final's tables are seeded.
  const others = latestRound(night.tables).filter(
    (other) => other !== table && isWaiting(other) && table.stage === null,
  );
  const items = [
    ...others.map(({ number }) => ({
      label: `Move to table ${number}`,
      onSelect: () => mutate(MoveToTableDocument, { nightId, memberId, table: number }),
    })),
    {
      label: 'Sit this round out',
      onSelect: () => mutate(TakeOffTableDocument, { nightId, memberId }),
    },
    {
      label: 'Mark as absent',
      onSelect: () =>
        mutate(SetAttendanceDocument, { nightId, memberIds: [memberId], isPresent: false }),
    },
  ];
  return (
    <span className={styles.memberMenu}>
      <Menu label={`Move ${member.name}`} items={items} />
    </span>
  );
}

/** Says why a lobby waits, and offers to go on without those who have no phone. */
function HoldUp({ night: { id: nightId }, table }: TableProps): ReactNode {
  const mutate = useMutate();
  const awaited = table.members.filter(({ id }) => hasMember(table.awaited, id));
  async function startWithout(): Promise<void> {
    for (const { id } of awaited) await mutate(TakeOffTableDocument, { nightId, memberId: id });
    await mutate(StartRoundDocument, { nightId, table: table.number });
  }
  return (
    <>
      <Text size="small">{table.holdUp}</Text>
      {table.members.length - awaited.length >= 2 && (
        <Button size="small" icon={<Play />} action={startWithout}>
          Start without {awaited.length === 1 ? namesOf(awaited) : 'them'}
        </Button>
      )}
    </>
  );
}

interface AddMenuProps extends TableProps {
  readonly label: string;
  readonly people: readonly MemberNameFragment[];
}

function AddMenu({ night, table, label, people }: AddMenuProps): ReactNode {
  const mutate = useMutate();
  const items = people.map(({ id, name }) => ({
    label: name,
    onSelect: () =>
      mutate(MoveToTableDocument, { nightId: night.id, table: table.number, memberId: id }),
  }));
  const trigger = (
    <Button size="small" icon={<UserPlus />}>
      {label}
    </Button>
  );
  return items.length > 0 && <Menu label={label} trigger={trigger} items={items} />;
}

function AddStandIn({ final, ...props }: TableProps & { readonly final: Final }): ReactNode {
  const people = useNextInLine(props.night, final);
  return <AddMenu {...props} label="Add a stand-in" people={people} />;
}

function AddSomeone({ night, table }: TableProps): ReactNode {
  const final = table.stage === null ? undefined : finalInPlay(night);
  return final ? (
    <AddStandIn {...{ night, table, final }} />
  ) : (
    <AddMenu {...{ night, table }} label="Add a latecomer" people={withoutTable(night)} />
  );
}

function RemoveTable({ night, table }: TableProps): ReactNode {
  const mutate = useMutate();
  const confirm = useConfirm();
  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: `Remove ${nameOfTable(table).toLowerCase()} of round ${table.round}?`,
      description: 'It gets no result. Its players stay present.',
      confirmLabel: 'Remove the table',
      isDangerous: true,
    });
    if (isSure) await mutate(RemoveTableDocument, { nightId: night.id, tableId: table.id });
  }
  return (
    <Button size="small" variant="quiet" action={remove}>
      Remove
    </Button>
  );
}

export function WatchLink({ table }: { table: DeskTable }): ReactNode {
  if (table.gameId === null || !isOpen(table)) return null;
  return (
    <ButtonLink size="small" href={gameAddress('tv', table.gameId)} icon={<Tv />}>
      Watch
    </ButtonLink>
  );
}

/** A table as its organiser sees it. */
export function DeskTableCard(props: TableProps & { readonly onTypeIn: () => void }): ReactNode {
  const { night, table, onTypeIn } = props;
  const isLatest = latestRound(night.tables).includes(table);
  const beside = (member: MemberNameFragment): ReactNode => (
    <>
      <MemberNote {...props} member={member} />
      {isLatest && isFreeToGo(table, member.id) && <MemberMenu {...props} member={member} />}
    </>
  );
  return (
    <TableCard table={table} hasRound={!isLatest} beside={beside}>
      {table.holdUp !== null && !isShortHeat(table) && <HoldUp {...props} />}
      {isShortHeat(table) && (
        <Text size="small">
          A heat needs two players. Add a stand-in, or remove it: whoever is left can then stand in
          at the final.
        </Text>
      )}
      <WatchLink table={table} />
      {table.gameId !== null && isOpen(table) && (
        <ButtonLink size="small" href={gameAddress('play', table.gameId)}>
          Controls
        </ButtonLink>
      )}
      {lacksResult(table) && !isShortHeat(table) && (
        <Button size="small" icon={<PencilLine />} onClick={onTypeIn}>
          Type in {nameOfTable(table).toLowerCase()}
        </Button>
      )}
      {isLatest && isWaiting(table) && <AddSomeone {...props} />}
      {(table.stage === null ? isWaiting(table) : isShortHeat(table)) && <RemoveTable {...props} />}
    </TableCard>
  );
}
