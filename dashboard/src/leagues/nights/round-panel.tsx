import { PencilLine, Play, Shuffle, Tv, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { gameAddress } from '@/game-kit/words.ts';
import { titleOf } from '@/games/index.ts';
import {
  AddToTableDocument,
  CancelRoundDocument,
  type NightDeskFragment,
  StartRoundDocument,
} from '@/generated/graphql.ts';
import { Button, ButtonLink, Menu, Panel, Text, useConfirm, useMutate } from '@/kit/index.ts';
import { isOrganiser, type League } from '../common.ts';
import { ResultDialog } from '../results/result-dialog.tsx';
import styles from './nights.module.css';
import { RoundDialog } from './round-dialog.tsx';
import { isOpen, latestRound, type Table, TableCard } from './table-card.tsx';

interface NightProps {
  readonly night: NightDeskFragment;
  readonly league: League;
}

function TableActions({ night, league, table }: NightProps & { readonly table: Table }): ReactNode {
  const mutate = useMutate();
  const [isTyping, setTyping] = useState(false);
  const { gameId } = table;
  const mayChange = isOrganiser(league) && !table.result;
  const seated = latestRound(night.tables).flatMap(({ members }) => members.map(({ id }) => id));
  const latecomers = night.attendees.filter(({ id }) => !seated.includes(id));
  return (
    <>
      {gameId && isOpen(table) && (
        <>
          <ButtonLink size="small" href={gameAddress('tv', gameId)} icon={<Tv />}>
            Watch
          </ButtonLink>
          {mayChange && (
            <ButtonLink size="small" href={gameAddress('play', gameId)}>
              Controls
            </ButtonLink>
          )}
        </>
      )}
      {mayChange && !gameId && (
        <Button size="small" icon={<PencilLine />} onClick={() => setTyping(true)}>
          Type in table {table.number}
        </Button>
      )}
      {mayChange && latecomers.length > 0 && (!gameId || table.status === 'LOBBY') && (
        <Menu
          label="Add a latecomer"
          trigger={
            <Button size="small" icon={<UserPlus />}>
              Add a latecomer
            </Button>
          }
          items={latecomers.map(({ id, name }) => ({
            label: name,
            onSelect: () =>
              mutate(AddToTableDocument, { nightId: night.id, table: table.number, memberId: id }),
          }))}
        />
      )}
      {isTyping && (
        <ResultDialog
          league={league}
          night={night}
          table={table}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}

export function RoundPanel({ night, league }: NightProps): ReactNode {
  const nightId = night.id;
  const mutate = useMutate();
  const confirm = useConfirm();
  const [opening, setOpening] = useState<number | null>(null);
  const tables = latestRound(night.tables);
  const [first] = tables;
  const round = first?.round ?? 0;

  async function cancel(): Promise<void> {
    const description = 'Its tables are cleared, and its games end with no result.';
    if (
      await confirm({
        title: `Cancel round ${round}?`,
        description,
        confirmLabel: 'Cancel the round',
        isDangerous: true,
      })
    ) {
      await mutate(CancelRoundDocument, { nightId, round });
    }
  }

  const actions = isOrganiser(league) && (
    <>
      {first && !tables.some(({ result }) => result) && (
        <Button variant="quiet" action={cancel}>
          Cancel round
        </Button>
      )}
      {tables.some(({ status, awaited }) => status === 'LOBBY' && awaited.length === 0) && (
        <Button
          variant="primary"
          icon={<Play />}
          action={() => mutate(StartRoundDocument, { nightId })}
        >
          Start the games
        </Button>
      )}
      {!tables.some(isOpen) && (
        <Button
          variant="primary"
          icon={<Shuffle />}
          disabled={night.attendees.length < 2}
          onClick={() => setOpening(round + 1)}
        >
          {first ? 'Next round' : 'Split into tables'}
        </Button>
      )}
    </>
  );
  return (
    <Panel title={first ? `Round ${round}: ${titleOf(first.kind)}` : 'Tables'} actions={actions}>
      {first ? (
        <ul className={styles.tables}>
          {tables.map((table) => (
            <TableCard key={table.id} table={table}>
              <TableActions night={night} league={league} table={table} />
            </TableCard>
          ))}
        </ul>
      ) : (
        <Text soft>
          None yet. Once two or more have come, an organiser splits them into tables.
        </Text>
      )}
      {opening !== null && (
        <RoundDialog
          nightId={nightId}
          round={opening}
          attendance={night.attendees.map(({ id }) => id).join()}
          onClose={() => setOpening(null)}
        />
      )}
    </Panel>
  );
}
