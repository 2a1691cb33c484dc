'use client';
import {
  CheckInDocument,
  type MemberNameFragment,
  type NightCheckInFragment,
  NightCheckInUpdatedDocument,
  OwnCheckInUpdatedDocument,
} from '@/generated/graphql.ts';
import {
  EmptyState,
  Loading,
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
import { useKeepAwake } from '@/kit/keep-awake.ts';
import { useGoToSeat } from '@/play/night/guides.tsx';
import { useOwnNightAs } from '@/play/night/own-night.tsx';
import { seatedGameOf } from '@/play/night/places.ts';
import { type ReactNode, useEffect, useState } from 'react';
import { StandingsTable } from '../figures/standings-table.tsx';
import { NameChips } from '../parts.tsx';
import { whenAndWhere } from '../schedule/words.ts';
import { useLiveNight } from './live-night.tsx';
import { OwnPlace } from './own-place.tsx';

const NAMES_WITHOUT_SEARCH = 24;
/** For choosing another name after a wrong tap, on a page that was reached with no code. */
const LAST_CODE = 'recall-night.night-code';

function NamePicker({ code, night }: { code: string; night: NightCheckInFragment }): ReactNode {
  const playAs = usePlayAs();
  const mutate = useMutate();
  const [search, setSearch] = useState('');
  async function checkIn({ id, name }: MemberNameFragment): Promise<void> {
    await playAs(name, () => mutate(CheckInDocument, { code, memberId: id }));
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

/** The night of the code, or else the one that the phone takes part in, which needs no code. */
function useNightOfPhone(scannedCode: string | null): {
  night: NightCheckInFragment | undefined;
  code: string | null;
  fallback: ReactNode;
} {
  const own = useOwnNightAs(OwnCheckInUpdatedDocument);
  useEffect(() => {
    if (scannedCode !== null) writeStored(LAST_CODE, scannedCode);
  }, [scannedCode]);
  const code = scannedCode ?? (own === null ? readStored(LAST_CODE) : null);
  const [seen, setSeen] = useState<{ code: string | null; nightId: string } | null>(null);
  const isOwn = code === null || (seen?.code === code && seen.nightId === own?.id);
  const byCode = useLiveNight(NightCheckInUpdatedDocument, { code: code ?? '' }, { pause: isOwn });
  if (!isOwn && byCode.night && (seen?.code !== code || seen.nightId !== byCode.night.id))
    setSeen({ code, nightId: byCode.night.id });
  if (!isOwn && !byCode.hasFailed) return { night: byCode.night, code, fallback: <Loading /> };
  const scanAgain = (
    <EmptyState title="Scan tonight’s QR code" symbol="?">
      This phone is not checked in, and has no code that still works. The organiser or the TV has
      one.
    </EmptyState>
  );
  const failure = isOwn || byCode.isGone ? scanAgain : byCode.fallback;
  return { night: own ?? undefined, code, fallback: own === undefined ? <Loading /> : failure };
}

export function CheckInPage(): ReactNode {
  const { night, code, fallback } = useNightOfPhone(useAddress().get('code'));
  useKeepAwake(night !== undefined && night.myStatus !== 'NIGHT_OVER');
  useGoToSeat(night ? seatedGameOf(night) : null);
  return (
    <Page
      title={night?.leagueName ?? 'Game night'}
      lead={night && whenAndWhere(night)}
      width="narrow"
    >
      {!night ? (
        fallback
      ) : night.myStatus === 'NOT_CHECKED_IN' ? (
        <NamePicker code={code ?? ''} night={night} />
      ) : (
        <div role="status">
          <OwnPlace night={night} />
        </div>
      )}
      {night && night.scoreboard.length > 0 && (
        <Panel title={night.myStatus === 'NIGHT_OVER' ? 'Tonight’s scores' : 'Tonight so far'}>
          <StandingsTable label="Scoreboard" lines={night.scoreboard} />
        </Panel>
      )}
    </Page>
  );
}
