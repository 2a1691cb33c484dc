'use client';
import { PencilLine, Tv } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { gameAddress } from '@/game-kit/words.ts';
import {
  DeleteNightDocument,
  type NightDeskFragment,
  NightDeskUpdatedDocument,
  UpdateNightDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  ButtonLink,
  Menu,
  Notice,
  Page,
  Panel,
  Stack,
  Text,
  useAddress,
  useConfirm,
} from '@/kit/index.ts';
import { isOrganiser, type League, paths, useLeagueChange } from '../common.ts';
import { StandingsTable } from '../figures/standings-table.tsx';
import styles from '../leagues.module.css';
import { ResultDialog } from '../results/result-dialog.tsx';
import { ResultList } from '../results/result-list.tsx';
import { Attendance, CheckInCode, WaitingCheckIns } from './attendance.tsx';
import { useLiveNight, whenAndWhere } from './live-night.tsx';
import { NightDialog } from './night-dialog.tsx';
import { RoundPanel } from './round-panel.tsx';
import { isOpen } from './table-card.tsx';

interface NightProps {
  readonly night: NightDeskFragment;
  readonly league: League;
}

function NightMenu({ night, league }: NightProps): ReactNode {
  const { id } = night;
  const change = useLeagueChange();
  const confirm = useConfirm();
  const router = useRouter();
  const [isEditing, setEditing] = useState(false);

  async function renewCode(): Promise<void> {
    const description =
      'The old one stops working, on the TV too. Those who were approved stay so.';
    if (
      await confirm({ title: 'Make a new QR code?', description, confirmLabel: 'Make a new one' })
    ) {
      await change(UpdateNightDocument, { input: { id, renewCode: true } });
    }
  }

  async function remove(): Promise<void> {
    const description = 'Its results stay in the league.';
    if (
      await confirm({
        title: 'Delete this night?',
        description,
        confirmLabel: 'Delete the night',
        isDangerous: true,
      })
    ) {
      await change(DeleteNightDocument, { id });
      router.push(paths.league(league.id, 'nights'));
    }
  }

  return (
    <>
      <Menu
        label="Actions for this night"
        items={[
          { label: 'Change the date or place', onSelect: () => setEditing(true) },
          night.code !== null && { label: 'Make a new QR code', onSelect: renewCode },
          { label: 'Delete', onSelect: remove, isDangerous: true },
        ]}
      />
      {isEditing && (
        <NightDialog leagueId={league.id} night={night} onClose={() => setEditing(false)} />
      )}
    </>
  );
}

function NightResults({ night, league }: NightProps): ReactNode {
  const [isTyping, setTyping] = useState(false);
  const typeIn = isOrganiser(league) && (
    <Button icon={<PencilLine />} onClick={() => setTyping(true)}>
      Type in a result
    </Button>
  );
  return (
    <Panel title="Results" actions={typeIn}>
      {night.results.length === 0 && <Text soft>They come in as the games finish.</Text>}
      <ResultList league={league} results={night.results.toReversed()} />
      {isTyping && <ResultDialog league={league} night={night} onClose={() => setTyping(false)} />}
    </Panel>
  );
}

function NightHome({ night, league }: NightProps): ReactNode {
  const { code, myTable, scoreboard } = night;
  const actions = (
    <>
      {code && (
        <ButtonLink href={paths.scoreboard(code)} target="_blank" icon={<Tv />}>
          TV scoreboard
        </ButtonLink>
      )}
      {isOrganiser(league) && <NightMenu night={night} league={league} />}
    </>
  );
  return (
    <Page
      title="Game night"
      lead={whenAndWhere(night)}
      actions={actions}
      back={{ href: paths.league(league.id, 'nights'), label: league.name }}
    >
      {myTable?.gameId && isOpen(myTable) && (
        <Notice
          tone="good"
          action={
            <ButtonLink size="small" href={gameAddress('play', myTable.gameId)}>
              Take your seat
            </ButtonLink>
          }
        >
          You are at table {myTable.number}.
        </Notice>
      )}
      <div className={styles.mainAndSide}>
        <Stack>
          <WaitingCheckIns night={night} />
          <RoundPanel night={night} league={league} />
          <Attendance night={night} league={league} />
          <NightResults night={night} league={league} />
        </Stack>
        <Stack>
          {scoreboard.length > 0 && (
            <Panel title="Scoreboard">
              <StandingsTable label="Scoreboard" lines={scoreboard} leagueId={league.id} />
            </Panel>
          )}
          {code && <CheckInCode code={code} />}
        </Stack>
      </div>
    </Page>
  );
}

export function NightPage(): ReactNode {
  const { night, fallback } = useLiveNight(NightDeskUpdatedDocument, {
    id: useAddress().get('id') ?? '',
  });
  if (night?.league) return <NightHome night={night} league={night.league} />;
  return (
    <Page title="Game night" hideHeading>
      {fallback}
    </Page>
  );
}
