import type { MoveOptions, NoPassGame, PhraseInput, Table } from '@/api/sdk.ts';
import { useMove } from '@/game-kit/play/controls.tsx';
import { useEntry } from '@/game-kit/play/entry.ts';
import { type EnteredMove, hasKeyboard, useSendAtDeadline } from '@/game-kit/play/hooks.ts';
import { Form, SubmitButton } from '@/kit/index.ts';
import { type ReactNode, useId, useRef } from 'react';
import { TightName } from '@/game-kit/play/tight-name.tsx';
import styles from './forms.module.css';
import { isFilledIn, WordFields, type Words } from './word-fields.tsx';

interface PhraseFormProps {
  readonly game: NoPassGame;
  readonly label: string;
  readonly field: 'phrase' | 'replacement';
  readonly send: (table: Table, phrase: PhraseInput, options?: MoveOptions) => Promise<unknown>;
}

/** One phrase against the clock: tap a name, type two words, press Enter. */
export function PhraseForm({ game, label, field, send }: PhraseFormProps): ReactNode {
  const makeMove = useMove();
  const group = useId();
  const adjectiveInput = useRef<HTMLInputElement>(null);
  const [personSeat, setPersonSeat] = useEntry<number | null>('person', null);
  const [words, setWords] = useEntry<Words>('words', { adjective: '', noun: '' });
  // Phrases about someone who has left can still be asked for, but no new one can be about them.
  const people = game.seats.filter((seat) => field === 'phrase' || !seat.hasLeft);

  const move: EnteredMove | null =
    personSeat !== null && isFilledIn(words)
      ? (table, options) => send(table, { personSeat, ...words }, options)
      : null;
  // In a spoken game nothing happens when the time runs out, so nothing is sent.
  useSendAtDeadline(game.settings.spoken ? null : move);

  return (
    <Form onSubmit={() => move && makeMove(move)} aria-label={label} className={styles.form}>
      <fieldset
        className={styles.people}
        data-needs-room="all"
        data-many={people.length > 6 || undefined}
      >
        <legend className="visually-hidden">Who is it about?</legend>
        {people.map(({ index }) => (
          <label key={index}>
            <input
              type="radio"
              name={group}
              required
              autoFocus={index === people[0]?.index && hasKeyboard()}
              checked={personSeat === index}
              onChange={() => setPersonSeat(index)}
              // Arrow keys also fire a click, with `detail` 0. The focus should then stay in the list.
              onClick={(event) => event.detail > 0 && adjectiveInput.current?.focus()}
            />
            <span>
              <TightName game={game} seat={index} suffix="’s" />
            </span>
          </label>
        ))}
      </fieldset>
      <WordFields
        field={field}
        words={words}
        onChange={setWords}
        adjectiveRef={adjectiveInput}
        isLast
      />
      <SubmitButton size="large">{label}</SubmitButton>
    </Form>
  );
}
