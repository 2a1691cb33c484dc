'use client';
import { PencilLine, Tv } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type NightDeskFragment, NightDeskUpdatedDocument } from '@/generated/graphql.ts';
import { Button, ButtonLink, Loading, Page, Panel, Stack, Text, useAddress } from '@/kit/index.ts';
import { NightGuide, useRedirect } from '@/play/night/guides.tsx';
import { isOrganiser, type League, paths } from '../common.ts';
import { StandingsTable } from '../figures/standings-table.tsx';
import { FinalPanel } from './final/final-panel.tsx';
import styles from '../leagues.module.css';
import { ResultDialog } from '../results/result-dialog.tsx';
import { ResultList } from '../results/result-list.tsx';
import { NightMenu } from '../schedule/night-menu.tsx';
import { RsvpPanel } from '../schedule/rsvps.tsx';
import { whenAndWhere } from '../schedule/words.ts';
import { Attendance, CheckInCode, WaitingCheckIns } from './attendance.tsx';
import { useLiveNight } from './live-night.tsx';
import { RoundPanel } from './round-panel.tsx';

interface NightProps {
  readonly night: NightDeskFragment;
  readonly league: League;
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
  const { code, scoreboard } = night;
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
      <NightGuide isNightPage />
      <div className={styles.mainAndSide}>
        <Stack>
          <WaitingCheckIns night={night} />
          {night.tables.length === 0 && <RsvpPanel night={night} league={league} />}
          <FinalPanel night={night} league={league} />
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
  const id = useAddress().get('id') ?? '';
  const { night, fallback, isGone } = useLiveNight(NightDeskUpdatedDocument, { id });
  const [shown, setShown] = useState<{ id: string; leagueId: string } | null>(null);
  if (night?.league && night.id !== shown?.id)
    setShown({ id: night.id, leagueId: night.league.id });
  // Whoever was watching a night that is cancelled goes to the schedule, which says so.
  const schedule = isGone && shown?.id === id ? paths.league(shown.leagueId, 'nights') : null;
  useRedirect(schedule);
  if (night?.league) return <NightHome night={night} league={night.league} />;
  return (
    <Page title="Game night" hideHeading>
      {schedule ? <Loading /> : fallback}
    </Page>
  );
}
