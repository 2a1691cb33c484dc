import { type ReactNode, useId, useRef, useState } from 'react';
import { Form, SubmitButton, toastFailure } from '@/kit/index.ts';
import { hasKeyboard, useJustBeforeDeadline } from '@/game-kit/play/hooks.ts';
import type { NoPassGame, PhraseInput, Table } from '@/api/sdk.ts';
import { useMove } from '@/game-kit/play/controls.tsx';
import styles from './forms.module.css';
import { isFilledIn, WordFields, type Words } from './word-fields.tsx';

interface PhraseFormProps {
  readonly game: NoPassGame;
  readonly label: string;
  readonly field: 'phrase' | 'replacement';
  readonly send: (table: Table, phrase: PhraseInput) => Promise<unknown>;
}

/** One phrase against the clock: tap a name, type two words, press Enter. */
export function PhraseForm({ game, label, field, send }: PhraseFormProps): ReactNode {
  const makeMove = useMove();
  const group = useId();
  const adjectiveInput = useRef<HTMLInputElement>(null);
  const [personSeat, setPersonSeat] = useState<number | null>(null);
  const [words, setWords] = useState<Words>({ adjective: '', noun: '' });
  // Phrases about someone who has left can still be asked for, but no new one can be about them.
  const people = game.seats.filter((seat) => field === 'phrase' || !seat.hasLeft);

  async function submit(): Promise<void> {
    if (personSeat !== null && isFilledIn(words))
      await makeMove((table) => send(table, { personSeat, ...words }));
  }
  useJustBeforeDeadline(() => {
    // In a spoken game nothing happens when the time runs out, so nothing is sent.
    if (!game.settings.spoken) submit().catch(toastFailure);
  });

  return (
    <Form onSubmit={submit} aria-label={label} className={styles.form}>
      <fieldset
        className={styles.people}
        data-needs-room="all"
        data-many={people.length > 6 || undefined}
      >
        <legend className="visually-hidden">Who is it about?</legend>
        {people.map(({ index, name }) => (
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
            <span>{name}’s</span>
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
