import { Check, PenLine } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import {
  Button,
  Form,
  readStored,
  Select,
  SubmitButton,
  toastFailure,
  writeStored,
} from '@/kit/index.ts';
import { useJustBeforeDeadline } from '@/game-kit/play/hooks.ts';
import type { NoPassGame, PhraseInput } from '@/api/sdk.ts';
import { Hint, useMove } from '@/game-kit/play/controls.tsx';
import styles from './forms.module.css';
import { HeldCard } from './held-card.tsx';
import { isFilledIn, WordFields } from './word-fields.tsx';

const draftKey = ({ id }: NoPassGame): string => `recall-night.draft.${id}`;

/** The draft survives a reload. It is deleted when the writing ends, so that nobody can look it up. */
export function useForgetDraft(game: NoPassGame): void {
  const key = draftKey(game);
  const isWriting = game.noPassPhase === 'WRITING';
  useEffect(() => {
    if (!isWriting) writeStored(key, null);
  }, [key, isWriting]);
}

function firstDraft(game: NoPassGame): readonly PhraseInput[] {
  const stored = readStored(draftKey(game));
  if (stored !== null) return JSON.parse(stored) as PhraseInput[];
  const present = game.seats.filter((seat) => !seat.hasLeft);
  return (
    game.myCard ??
    Array.from({ length: game.settings.phrasesPerCard }, (_, index) => ({
      personSeat: present[((game.mySeat ?? 0) + index + 1) % present.length]?.index ?? 0,
      adjective: '',
      noun: '',
    }))
  );
}

export function CardForm({ game }: { game: NoPassGame }): ReactNode {
  const [isRewriting, setRewriting] = useState(false);
  if (!game.myCard || isRewriting)
    return <Draft game={game} onWritten={() => setRewriting(false)} />;
  return (
    <>
      <HeldCard game={game} />
      <Button icon={<PenLine />} onClick={() => setRewriting(true)}>
        Change my card
      </Button>
    </>
  );
}

function Draft({ game, onWritten }: { game: NoPassGame; onWritten: () => void }): ReactNode {
  const makeMove = useMove();
  const [phrases, setPhrases] = useState(() => firstDraft(game));
  const people = game.seats.map(({ index, name }) => ({
    value: String(index),
    label: `${name}’s`,
  }));

  function change(index: number, changes: Partial<PhraseInput>): void {
    const changed = phrases.map((phrase, each) =>
      each === index ? { ...phrase, ...changes } : phrase,
    );
    setPhrases(changed);
    writeStored(draftKey(game), JSON.stringify(changed));
  }
  const submit = (): Promise<void> => makeMove((table) => table.writeCard(phrases)).then(onWritten);
  useJustBeforeDeadline(() => {
    if (phrases.every(isFilledIn)) submit().catch(toastFailure);
  });

  return (
    <Form onSubmit={submit} aria-label="Your card" className={styles.form}>
      <Hint>The sillier the better, like “Mia’s wobbly teapot”.</Hint>
      {phrases.map((phrase, index) => (
        <fieldset
          key={index}
          className={styles.phrase}
          aria-label={`Phrase ${index + 1}`}
          data-needs-room="all"
        >
          <b aria-hidden>{index + 1}</b>
          <Select
            label="About"
            hideLabel
            name={`phrases.${index}.personSeat`}
            options={people}
            value={String(phrase.personSeat)}
            onChange={(seat) => change(index, { personSeat: Number(seat) })}
          />
          <WordFields
            field={`phrases.${index}`}
            words={phrase}
            onChange={(words) => change(index, words)}
            isLast={index === phrases.length - 1}
          />
        </fieldset>
      ))}
      <SubmitButton size="large" icon={<Check />}>
        My card is ready
      </SubmitButton>
    </Form>
  );
}
