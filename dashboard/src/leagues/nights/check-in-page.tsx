'use client';
import { gameAddress } from '@/game-kit/words.ts';
import {
  CheckInDocument,
  type MemberNameFragment,
  type NightCheckInFragment,
  NightCheckInUpdatedDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  ButtonLink,
  EmptyState,
  Notice,
  Page,
  Panel,
  readStored,
  Text,
  TextField,
  useAddress,
  useMutate,
  usePlayAs,
  writeStored,
} from '@/kit/index.ts';
import { Hourglass } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { StandingsTable } from '../figures/standings-table.tsx';
import { NameChips } from '../parts.tsx';
import { whenAndWhere } from '../schedule/words.ts';
import { useLiveNight } from './live-night.tsx';
import styles from './nights.module.css';
import { isOpen, TableCard } from './table-card.tsx';

const NAMES_WITHOUT_SEARCH = 24;
const LAST_SEAT = 'recall-night.night-seat';

function NamePicker({
  code,
  night,
  onPicked,
}: {
  code: string;
  night: NightCheckInFragment;
  onPicked: () => void;
}): ReactNode {
  const playAs = usePlayAs();
  const mutate = useMutate();
  const [search, setSearch] = useState('');
  async function checkIn({ id, name }: MemberNameFragment): Promise<void> {
    await playAs(name, () => mutate(CheckInDocument, { code, memberId: id }));
    onPicked();
  }
  const people = night.roster.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <Panel title="Tap your name">
      {night.myCheckIn?.status === 'DECLINED' && (
        <Notice tone="orange">
          This phone is not playing as {night.myCheckIn.member.name}. Have a word with the
          organiser.
        </Notice>
      )}
      {night.roster.length > NAMES_WITHOUT_SEARCH && (
        <TextField label="Find your name" type="search" value={search} onChange={setSearch} />
      )}
      <NameChips label="Members" size="large" people={people} onTap={checkIn} />
      <Text soft size="small">
        Not here? Ask the organiser to add you, and your name will appear.
      </Text>
    </Panel>
  );
}

/** Goes to each game once, so that the Back button can return here. */
function useGoToSeat(gameId: string | undefined): void {
  const router = useRouter();
  useEffect(() => {
    if (!gameId || readStored(LAST_SEAT) === gameId) return;
    writeStored(LAST_SEAT, gameId);
    router.push(gameAddress('play', gameId));
  }, [gameId, router]);
}

function CheckIn({ code, night }: { code: string; night: NightCheckInFragment }): ReactNode {
  const { myCheckIn, myTable } = night;
  const [isChoosing, setChoosing] = useState(false);
  const hasSeat = myTable && isOpen(myTable) && typeof myTable.game?.mySeat === 'number';
  const gameId = hasSeat ? myTable.game?.id : undefined;
  useGoToSeat(gameId);

  if (myTable && !myTable.result && (isOpen(myTable) || myTable.status === null)) {
    return (
      <Panel title={`Go to table ${myTable.number}`}>
        <ul className={styles.tables}>
          <TableCard table={myTable} />
        </ul>
        {gameId && (
          <ButtonLink variant="primary" size="large" href={gameAddress('play', gameId)}>
            Take your seat
          </ButtonLink>
        )}
        {!gameId && myTable.status === 'PLAYING' && (
          <Text soft>They have started. You can join the next round.</Text>
        )}
      </Panel>
    );
  }
  if (!myCheckIn || myCheckIn.status === 'DECLINED' || isChoosing) {
    return <NamePicker code={code} night={night} onPicked={() => setChoosing(false)} />;
  }
  const { name } = myCheckIn.member;
  const notMe = <Button onClick={() => setChoosing(true)}>I’m not {name}</Button>;
  return (
    <div role="status">
      {myCheckIn.status === 'WAITING' ? (
        <EmptyState title={`Hello, ${name}`} symbol={<Hourglass />} action={notMe}>
          Wave at the organiser, who will let you in.
        </EmptyState>
      ) : (
        <EmptyState title={`You’re in, ${name}`} symbol="✓" action={notMe}>
          Keep this page open. It takes you to your table when the round opens.
        </EmptyState>
      )}
    </div>
  );
}

export function CheckInPage(): ReactNode {
  const code = useAddress().get('code') ?? '';
  const { night, fallback } = useLiveNight(NightCheckInUpdatedDocument, { code });
  return (
    <Page
      title={night?.leagueName ?? 'Game night'}
      lead={night && whenAndWhere(night)}
      width="narrow"
    >
      {night ? <CheckIn code={code} night={night} /> : fallback}
      {night && night.scoreboard.length > 0 && (
        <Panel title="Tonight so far">
          <StandingsTable label="Scoreboard" lines={night.scoreboard} />
        </Panel>
      )}
    </Page>
  );
}
