import { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import { newKey } from '@/api/sdk.ts';
import { DEFAULT_GAME, gameOptions } from '@/games/index.ts';
import {
  CorrectResultDocument,
  type GameKind,
  type NightTableCardFragment,
  RecordResultDocument,
  type ResultLineFragment,
} from '@/generated/graphql.ts';
import { Choice, Dialog, Form, FormActions, NumberField, TextField, toast } from '@/kit/index.ts';
import { type League, useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { type Finisher, FinishingOrder, placesOf } from './finishing-order.tsx';

const LOCAL_TIME = "yyyy-MM-dd'T'HH:mm";
/** One time for a whole night lets round and table decide the order, however late each is typed. */
const NIGHT_TIME = '20:00';

interface ResultDialogProps {
  readonly league: League;
  /** The one to correct. */
  readonly result?: ResultLineFragment;
  readonly night?: { readonly id: string; readonly date: string };
  readonly table?: NightTableCardFragment;
  readonly onClose: () => void;
}

function firstTime({ league, result, night }: ResultDialogProps): string {
  if (!result && night) return `${night.date}T${NIGHT_TIME}`;
  const instant = result ? DateTime.fromISO(result.playedAt) : DateTime.now();
  return instant.setZone(league.timeZone).toFormat(LOCAL_TIME, { locale: 'en' });
}

function finishersOf(result?: ResultLineFragment): readonly Finisher[] {
  const places = result?.places ?? [];
  return places.map(({ member, place }, index) => ({
    member,
    isTiedWithAbove: place === places[index - 1]?.place,
  }));
}

export function ResultDialog(props: ResultDialogProps): ReactNode {
  const { league, result, night, table: nightTable, onClose } = props;
  const change = useLeagueChange();
  const [key] = useState(newKey);
  const [kind, setKind] = useState<GameKind>(result?.kind ?? nightTable?.kind ?? DEFAULT_GAME.kind);
  const [time, setTime] = useState(() => firstTime(props));
  const [round, setRound] = useState(result?.round ?? nightTable?.round ?? null);
  const [table, setTable] = useState(result?.table ?? nightTable?.number ?? null);
  const [finishers, setFinishers] = useState(() => finishersOf(result));

  async function save(): Promise<void> {
    const playedAt = DateTime.fromISO(time, { zone: league.timeZone }).toISO() ?? '';
    const details = { kind, playedAt, round, table, places: placesOf(finishers) };
    if (result) {
      const before = firstTime(props);
      // The box drops the seconds, and a result moved to another day leaves its night.
      const when =
        time === before
          ? { playedAt: null }
          : time.slice(0, 10) === before.slice(0, 10)
            ? {}
            : { nightId: null };
      await change(CorrectResultDocument, { input: { ...details, ...when, id: result.id } });
    } else {
      await change(RecordResultDocument, {
        input: { ...details, key, leagueId: league.id, nightId: night?.id },
      });
    }
    toast.success(result ? 'Result corrected' : 'Result saved');
    onClose();
  }

  const people =
    nightTable?.members ?? league.members.filter(({ isRetired }) => result ?? !isRetired);
  return (
    <Dialog title={result ? 'Correct the result' : 'Type in a result'} onClose={onClose}>
      <Form onSubmit={save}>
        {!result?.gameId && (
          <Choice label="Game" name="kind" value={kind} onChange={setKind} options={gameOptions} />
        )}
        <FinishingOrder
          people={people}
          tablemates={nightTable?.members}
          finishers={finishers}
          onChange={setFinishers}
        />
        {!nightTable && (
          <div className={styles.occasion}>
            <TextField
              label="Played at"
              name="playedAt"
              type="datetime-local"
              hint={league.timeZone}
              value={time}
              onChange={setTime}
              required
            />
            <NumberField label="Round" name="round" min={1} value={round} onChange={setRound} />
            <NumberField label="Table" name="table" min={1} value={table} onChange={setTable} />
          </div>
        )}
        <FormActions onCancel={onClose}>Save the result</FormActions>
      </Form>
    </Dialog>
  );
}
