import type { NoPassGame, PhraseInput } from '@/api/sdk.ts';
import { Hint } from '@/game-kit/play/controls.tsx';
import { Button, Form, Select, SubmitButton } from '@/kit/index.ts';
import { Check, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './forms.module.css';
import { HeldCard } from './held-card.tsx';
import { type CardDraft, useCardDraft } from './use-card-draft.ts';
import { WordFields } from './word-fields.tsx';

function blankCard(game: NoPassGame): PhraseInput[] {
  const present = game.seats.filter((seat) => !seat.hasLeft);
  return Array.from({ length: game.settings.phrasesPerCard }, (_, index) => ({
    personSeat: present[((game.mySeat ?? 0) + index + 1) % present.length]?.index ?? 0,
    adjective: '',
    noun: '',
  }));
}

export function CardForm({ game }: { game: NoPassGame }): ReactNode {
  const draft = useCardDraft(game);
  const { myCard } = game;
  if (!myCard || draft.phrases.length > 0) return <Writing game={game} draft={draft} />;
  return (
    <>
      <HeldCard game={game} />
      <Button icon={<PenLine />} onClick={() => draft.change(myCard)}>
        Change my card
      </Button>
    </>
  );
}

function Writing({ game, draft }: { game: NoPassGame; draft: CardDraft }): ReactNode {
  const phrases = blankCard(game).map((blank, index) => draft.phrases[index] ?? blank);
  const people = game.seats.map(({ index, name }) => ({
    value: String(index),
    label: `${name}’s`,
  }));
  const change = (index: number, changes: Partial<PhraseInput>): void =>
    draft.change(
      phrases.map((phrase, each) => (each === index ? { ...phrase, ...changes } : phrase)),
    );

  return (
    <Form onSubmit={() => draft.submit(phrases)} aria-label="Your card" className={styles.form}>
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
      {game.myCard && (
        <Button variant="quiet" onClick={() => draft.change([])}>
          Cancel
        </Button>
      )}
    </Form>
  );
}
