import { type KeyboardEvent, type ReactNode, type Ref, useRef } from 'react';
import { Field } from '@/kit/index.ts';
import styles from './forms.module.css';

export interface Words {
  readonly adjective: string;
  readonly noun: string;
}

/** Turns off suggestions, which would offer phrases that the player typed earlier. */
const FORGETFUL = {
  name: undefined,
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
  writingsuggestions: 'false',
  required: true,
} as const;

interface WordFieldsProps {
  /** As the API names the phrase, so that a refusal appears under the word at fault. */
  readonly field: string;
  readonly words: Words;
  readonly onChange: (words: Words) => void;
  readonly adjectiveRef?: Ref<HTMLInputElement>;
  readonly isLast: boolean;
}

/** Enter sends the form only from its last word. */
function goOnAtEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  const inputs = [...(event.currentTarget.form?.querySelectorAll('input') ?? [])];
  const next = inputs[inputs.indexOf(event.currentTarget) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A space goes on to the noun, so both words can be typed in one go. */
export function WordFields({
  field,
  words,
  onChange,
  adjectiveRef,
  isLast,
}: WordFieldsProps): ReactNode {
  const nounInput = useRef<HTMLInputElement>(null);

  function typeAdjective(text: string): void {
    const [adjective = '', noun] = text.trimStart().split(/\s+/);
    onChange({ adjective, noun: noun || words.noun });
    if (noun !== undefined) nounInput.current?.focus();
  }

  return (
    <div className={styles.words}>
      <Field label="Adjective" hideLabel name={`${field}.adjective`}>
        {(control) => (
          <input
            {...control}
            {...FORGETFUL}
            ref={adjectiveRef}
            placeholder="adjective"
            enterKeyHint="next"
            value={words.adjective}
            onChange={(event) => typeAdjective(event.target.value)}
            onKeyDown={goOnAtEnter}
          />
        )}
      </Field>
      <Field label="Noun" hideLabel name={`${field}.noun`}>
        {(control) => (
          <input
            {...control}
            {...FORGETFUL}
            ref={nounInput}
            placeholder="noun"
            enterKeyHint={isLast ? 'send' : 'next'}
            value={words.noun}
            onKeyDown={goOnAtEnter}
            onChange={(event) => onChange({ adjective: words.adjective, noun: event.target.value })}
          />
        )}
      </Field>
    </div>
  );
}

export function isFilledIn({ adjective, noun }: Words): boolean {
  return adjective.trim() !== '' && noun.trim() !== '';
}
