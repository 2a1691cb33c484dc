import { Play, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  CancelRoundDocument,
  EndNightDocument,
  type NightDeskFragment,
  StartRoundDocument,
} from '@/generated/graphql.ts';
import { Button, Notice, Panel, plural, Text, toast, useConfirm, useMutate } from '@/kit/index.ts';
import { isOrganiser, type League } from '../common.ts';
import { ResultDialog } from '../results/result-dialog.tsx';
import { USUAL_ROUND } from '../round-fields.tsx';
import { AddTable } from './add-table.tsx';
import { DeskTableCard, WatchLink } from './desk-table.tsx';
import styles from './nights.module.css';
import { RoundDialog } from './round-dialog.tsx';
import { TableCard } from './table-card.tsx';
import { type DeskTable, isOpen, lacksResult, latestRound } from './tables.ts';

interface NightProps {
  readonly night: NightDeskFragment;
  readonly league: League;
}

function RoundActions({ night, league }: NightProps): ReactNode {
  const nightId = night.id;
  const mutate = useMutate();
  const confirm = useConfirm();
  const [opening, setOpening] = useState<number | null>(null);
  const [choice, setChoice] = useState(USUAL_ROUND);
  const tables = latestRound(night.tables);
  const round = tables[0]?.round ?? 0;
  const isRunning = round > 0 && night.endedAt === null;
  const isInFinal = tables.some(({ stage }) => stage !== null);

  async function cancel(): Promise<void> {
    const isSure = await confirm({
      title: `Cancel round ${round}?`,
      description: 'Its tables are cleared, and its games end with no result.',
      confirmLabel: 'Cancel the round',
      isDangerous: true,
    });
    if (isSure) await mutate(CancelRoundDocument, { nightId, round });
  }

  async function start(): Promise<void> {
    const { startRound } = await mutate(StartRoundDocument, { nightId, table: null });
    for (const { status, number, holdUp } of startRound.tables)
      if (status === 'LOBBY') toast(holdUp ?? `Table ${number} has too few players seated.`);
  }

  async function end(): Promise<void> {
    const missing = night.tables.filter(lacksResult).length;
    const isSure = await confirm({
      title: 'End the night?',
      description: `The phones and the TV say that it is over.${missing > 0 ? ` You can still type in the ${plural(missing, 'missing result')}.` : ''}`,
      confirmLabel: 'End the night',
    });
    if (isSure) await mutate(EndNightDocument, { nightId });
  }

  return (
    <>
      {isRunning && !tables.some(({ result }) => result) && (
        <Button variant="quiet" action={cancel}>
          Cancel round
        </Button>
      )}
      {tables.some(({ status, holdUp }) => status === 'LOBBY' && holdUp === null) && (
        <Button variant="primary" icon={<Play />} action={start}>
          Start the games
        </Button>
      )}
      {night.endedAt === null &&
        !tables.some(isOpen) &&
        (round > 0 || night.results.length > 0) && <Button action={end}>End the night</Button>}
      {!tables.some(isOpen) && (
        <Button
          variant={night.endedAt === null && !isInFinal ? 'primary' : 'secondary'}
          icon={<Shuffle />}
          disabled={night.attendees.length < 2}
          onClick={() => setOpening(round + 1)}
        >
          {round > 0 ? 'Next round' : 'Split into tables'}
        </Button>
      )}
      {opening !== null && (
        <RoundDialog
          {...{ night, league, choice }}
          round={opening}
          onChoice={setChoice}
          onClose={() => setOpening(null)}
        />
      )}
    </>
  );
}

export function RoundPanel({ night, league }: NightProps): ReactNode {
  const [typingId, setTypingId] = useState<string | null>(null);
  const typing = night.tables.find(({ id }) => id === typingId);
  const tables = latestRound(night.tables);
  const [first] = tables;
  const overdue = night.tables.filter((table) => lacksResult(table) && !tables.includes(table));
  const mayChange = isOrganiser(league);
  const listOf = (listed: readonly DeskTable[]): ReactNode => (
    <ul className={styles.tables}>
      {listed.map((table) =>
        mayChange ? (
          <DeskTableCard
            key={table.id}
            {...{ night, table }}
            onTypeIn={() => setTypingId(table.id)}
          />
        ) : (
          <TableCard key={table.id} table={table} hasRound={!tables.includes(table)}>
            <WatchLink table={table} />
          </TableCard>
        ),
      )}
    </ul>
  );
  return (
    <>
      <Panel
        title={first ? `Round ${first.round}: ${first.title}` : 'Tables'}
        actions={mayChange && <RoundActions night={night} league={league} />}
      >
        {night.endedAt !== null && <Notice tone="neutral">The night is over.</Notice>}
        {first ? (
          listOf(tables)
        ) : (
          <Text soft>
            None yet. Once two or more have come, an organiser splits them into tables.
          </Text>
        )}
        {mayChange && first && night.endedAt === null && <AddTable night={night} />}
      </Panel>
      {overdue.length > 0 && (
        <Panel title="Missing results" description="These tables are from earlier rounds.">
          {listOf(overdue)}
        </Panel>
      )}
      {typing && (
        <ResultDialog {...{ league, night }} table={typing} onClose={() => setTypingId(null)} />
      )}
    </>
  );
}
