import { Repeat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type {
  MemberNameFragment,
  NightTableCardFragment,
  ResultLineFragment,
} from '@/generated/graphql.ts';
import { Button, Dialog, Form, FormActions, Loading, Notice, Stack, toast } from '@/kit/index.ts';
import { type League, namesOf } from '../common.ts';
import { isSameTitle, titleNamed } from '../titles/options.ts';
import {
  blankDraft,
  type Draft,
  draftOf,
  type Game,
  outcomeInputOf,
  withGame,
} from './entry/draft.ts';
import styles from './entry/entry.module.css';
import { GameChooser, gameNamed } from './entry/game-chooser.tsx';
import { againOf, usualWayOf } from './entry/habits.ts';
import { type Hints, useHints } from './entry/hints.ts';
import { OccasionFields } from './entry/occasion-fields.tsx';
import { OutcomeEditor } from './entry/outcome-editor.tsx';
import { useSave } from './entry/use-save.ts';
import {
  instantOf,
  isOnNight,
  localTimeOf,
  type NightOfResult,
  suggestedInstant,
} from './entry/when.ts';
import { Places } from './places.tsx';

interface ResultDialogProps {
  readonly league: League;
  /** The one to correct. */
  readonly result?: ResultLineFragment;
  readonly night?: NightOfResult & { readonly attendees: readonly MemberNameFragment[] };
  /** As it stands now, so that a result from another screen shows. */
  readonly table?: NightTableCardFragment;
  readonly onClose: () => void;
}

type FormProps = ResultDialogProps & { readonly hints: Hints };

function lowestWinsIn({ titles }: League, title: string): boolean {
  return titleNamed(titles, title)?.lowestWins ?? false;
}

function withGameAsUsual(draft: Draft, game: Game, { league, hints }: FormProps): Draft {
  const last = hints.recent.find(({ title }) => isSameTitle(title, game.title));
  return withGame(draft, game, usualWayOf(last, lowestWinsIn(league, game.title)));
}

function firstDraft(props: FormProps): Draft {
  const { league, result, table } = props;
  if (result) return draftOf(result);
  const game = gameNamed(league, table?.title ?? league.titles[0]?.name ?? '');
  return withGameAsUsual(blankDraft(game, table?.members), game, props);
}

function ResultForm(props: FormProps): ReactNode {
  const { league, result, table, hints, onClose } = props;
  const { timeZone } = league;
  const night = result?.nightId ? { id: result.nightId, date: result.date } : props.night;
  const { record, correct } = useSave(league.id);
  const [draft, setDraft] = useState(() => firstDraft(props));
  const [firstInstant] = useState(
    () => result?.playedAt ?? suggestedInstant(new Date().toISOString(), timeZone, night),
  );
  const firstTime = localTimeOf(firstInstant, timeZone);
  const [occasion, setOccasion] = useState({
    time: firstTime,
    round: result?.round ?? table?.round ?? null,
    table: result?.table ?? table?.number ?? null,
  });
  const [isRecording, setRecording] = useState(false);
  const isMoved = occasion.time !== firstTime;
  // This screen's own result may arrive before the reply does.
  const standing = isRecording ? null : table?.result;

  async function save(): Promise<void> {
    const details = {
      ...outcomeInputOf(draft),
      // An old result must not undo what its title has been told since.
      ...(result && draft.ranking === draftOf(result).ranking && { lowestWins: null }),
      title: draft.title,
      // The box drops the seconds, which order the games of one minute.
      playedAt: isMoved ? instantOf(occasion.time, timeZone) : firstInstant,
      nightId: night && (!isMoved || isOnNight(occasion.time, night.date)) ? night.id : null,
      round: occasion.round,
      table: occasion.table,
    };
    const id = (result ?? standing)?.id;
    setRecording(!id);
    const storedAt = await (id ? correct({ ...details, id }) : record(details)).finally(() =>
      setRecording(false),
    );
    const done = id ? 'Result corrected' : 'Result saved';
    const isRetimed = isMoved && localTimeOf(storedAt, timeZone) !== occasion.time;
    toast.success(isRetimed ? `${done}. A night’s table is timed by when its round opened.` : done);
    onClose();
  }

  const [last] = hints.recent;
  return (
    <Form onSubmit={save}>
      {last && !result && !table && (
        <Button
          className={styles.again}
          icon={<Repeat />}
          onClick={() => setDraft(againOf(last, lowestWinsIn(league, last.title)))}
        >
          Same again: {last.title}, with {namesOf(last.places.map(({ member }) => member))}
        </Button>
      )}
      {!result?.gameId && !table && (
        <GameChooser
          league={league}
          title={draft.title}
          onChange={(game) => setDraft(withGameAsUsual(draft, game, props))}
        />
      )}
      <OutcomeEditor
        league={league}
        present={props.night?.attendees ?? hints.presentTonight}
        regulars={hints.recent.flatMap(({ places }) => places.map(({ member }) => member))}
        value={draft}
        onChange={setDraft}
      />
      {!table && (
        <OccasionFields
          timeZone={timeZone}
          nightDate={isMoved ? night?.date : undefined}
          value={occasion}
          onChange={setOccasion}
        />
      )}
      <div className={styles.foot}>
        {standing && (
          <Notice tone="orange">
            <Stack gap={2}>
              This table has a result now:
              <Places {...standing} />
            </Stack>
          </Notice>
        )}
        <FormActions key={standing ? 'replace' : 'save'} onCancel={onClose}>
          {standing ? 'Replace it with mine' : 'Save the result'}
        </FormActions>
      </div>
    </Form>
  );
}

export function ResultDialog(props: ResultDialogProps): ReactNode {
  const { league, result, table, onClose } = props;
  const hints = useHints(league);
  const title = result ? 'Correct the result' : 'Type in a result';
  const description = table && `${table.title} · round ${table.round} · table ${table.number}`;
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      {hints ? <ResultForm {...props} hints={hints} /> : <Loading />}
    </Dialog>
  );
}
