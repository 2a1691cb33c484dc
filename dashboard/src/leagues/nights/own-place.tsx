import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { gameAddress } from '@/game-kit/words.ts';
import {
  type NightCheckInFragment,
  SetMyAttendanceDocument,
  WithdrawCheckInDocument,
} from '@/generated/graphql.ts';
import { Button, ButtonLink, EmptyState, Panel, Row, Text, useMutate } from '@/kit/index.ts';
import { useLeaveNight } from '@/play/night/own-night.tsx';
import { nameOfTable, seatedGameOf } from '@/play/night/places.ts';
import styles from './nights.module.css';
import { TableCard } from './table-card.tsx';

interface PlaceProps {
  readonly night: NightCheckInFragment;
}

function NotMe({ night: { id, myCheckIn } }: PlaceProps): ReactNode {
  const mutate = useMutate();
  if (!myCheckIn || myCheckIn.status === 'DECLINED') return null;
  return (
    <Button action={() => mutate(WithdrawCheckInDocument, { nightId: id })}>
      I’m not {myCheckIn.member.name}
    </Button>
  );
}

function Leaving({ night }: PlaceProps): ReactNode {
  const leave = useLeaveNight();
  const isPlaying = seatedGameOf(night) !== null && night.myTable?.status !== 'LOBBY';
  return <Button action={() => leave(night.id, isPlaying)}>I’m leaving</Button>;
}

function Here({ night, children }: PlaceProps & { children: string }): ReactNode {
  const mutate = useMutate();
  const comeBack = (): Promise<unknown> =>
    mutate(SetMyAttendanceDocument, { nightId: night.id, isPresent: true });
  return (
    <Button variant="primary" size="large" action={comeBack}>
      {children}
    </Button>
  );
}

function WayToSeat({ night }: PlaceProps): ReactNode {
  const gameId = seatedGameOf(night);
  const { myTable } = night;
  if (gameId !== null) {
    return (
      <ButtonLink variant="primary" size="large" href={gameAddress('play', gameId)}>
        Take your seat
      </ButtonLink>
    );
  }
  if (myTable?.status === 'LOBBY') return <Here night={night}>Take your seat</Here>;
  if (myTable?.hasRealCards) return <Text soft>The organiser types in the result.</Text>;
  return (
    myTable?.status && (
      <Text soft>
        They have started, and this phone has no seat. Have a word with the organiser.
      </Text>
    )
  );
}

function AtTable({ night }: PlaceProps): ReactNode {
  const { myTable } = night;
  if (!myTable) return null;
  return (
    <Panel
      title={`Go to ${nameOfTable(myTable).toLowerCase()}`}
      description={`Round ${myTable.round}: ${myTable.title}`}
    >
      <ul className={styles.tables}>
        <TableCard table={myTable} />
      </ul>
      <WayToSeat night={night} />
      <Row justify="center">
        <NotMe night={night} />
        <Leaving night={night} />
      </Row>
    </Panel>
  );
}

/** What a phone shows once it has tapped a name, or when the night is over. */
export function OwnPlace({ night }: PlaceProps): ReactNode {
  const { myStatus, myMember, myCheckIn } = night;
  const name = (myStatus === 'AWAITING_APPROVAL' ? myCheckIn?.member : myMember)?.name ?? '';
  switch (myStatus) {
    case 'AT_TABLE':
      return <AtTable night={night} />;
    case 'AWAITING_APPROVAL':
      return (
        <EmptyState
          title={`Hello, ${name}`}
          symbol={<Hourglass />}
          action={<NotMe night={night} />}
        >
          Wave at the organiser, who will let you in.
        </EmptyState>
      );
    case 'ABSENT':
      return (
        <EmptyState title={`Goodbye, ${name}`} action={<Here night={night}>I’m back</Here>}>
          You are left out of the next rounds.
        </EmptyState>
      );
    case 'NIGHT_OVER':
      return (
        <EmptyState title="The night is over" symbol="★">
          Thanks for coming.
        </EmptyState>
      );
    default: {
      const actions = (
        <>
          <NotMe night={night} />
          <Leaving night={night} />
        </>
      );
      return (
        <EmptyState title={`You’re in, ${name}`} symbol="✓" action={actions}>
          This phone will take you to your next table.
        </EmptyState>
      );
    }
  }
}
