import { type ReactNode, useId } from 'react';
import { DEFAULT_GAME, gameOf, gameOptions } from '@/games/index.ts';
import type { OpenRoundInput } from '@/generated/graphql.ts';
import { Choice, TextField } from '@/kit/index.ts';
import { type GameChoice, inputOf } from '@/play/table/game-choice.ts';
import { GameOptions } from '@/play/table/game-fields.tsx';
import type { League } from './common.ts';
import { NameChips } from './parts.tsx';
import { isSameTitle } from './titles/options.ts';

const RECENT_TITLES = 8;

const PLAY_MODES = [
  { value: 'spoken', label: 'Out loud', description: 'Phones hold the cards, and people speak.' },
  {
    value: 'typed',
    label: 'Typed',
    description: 'The service judges it all, so every record is open.',
  },
  { value: 'cards', label: 'Real cards', description: 'No phones. You type in the results.' },
] as const;

/** What a round is to play. */
export interface RoundChoice extends GameChoice {
  readonly realCards: boolean;
  /** Set for a game that is not refereed here, which then counts in place of `game`. */
  readonly otherTitle: string | null;
}

export const USUAL_ROUND: RoundChoice = {
  game: DEFAULT_GAME,
  spoken: true,
  family: false,
  deckIds: [],
  changes: {},
  realCards: false,
  otherTitle: null,
};

type GameInput = Pick<OpenRoundInput, 'kind' | 'title' | 'realCards'>;

/** The part of an `OpenRoundInput` that says what is played, with the game's settings. */
export function roundInputOf(choice: RoundChoice): GameInput {
  const { game, realCards, otherTitle } = choice;
  if (otherTitle !== null) return { kind: 'OTHER', title: otherTitle, realCards: true };
  return { ...(realCards ? {} : inputOf(choice)), kind: game.kind, realCards };
}

interface RoundFieldsProps {
  readonly league: League;
  readonly value: RoundChoice;
  readonly onChange: (value: RoundChoice) => void;
}

function OtherTitle({ league, value, onChange }: RoundFieldsProps): ReactNode {
  const listId = useId();
  const names = league.titles.filter(({ kind }) => kind === 'OTHER').map(({ name }) => name);
  const title = value.otherTitle ?? '';
  const setTitle = (otherTitle: string): void => onChange({ ...value, otherTitle });
  return (
    <>
      <TextField
        label="Its title"
        name="title"
        hint="It is played at the table, and you type in the results."
        required
        autoComplete="off"
        list={listId}
        value={title}
        onChange={setTitle}
      />
      <datalist id={listId}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {names.length > 0 && (
        <NameChips
          label="Played lately"
          people={names.slice(0, RECENT_TITLES).map((name) => ({ id: name, name }))}
          isOn={(name) => isSameTitle(name, title)}
          onTap={({ name }) => setTitle(name)}
        />
      )}
    </>
  );
}

export function RoundFields(props: RoundFieldsProps): ReactNode {
  const { value, onChange } = props;
  const { game, spoken, realCards, otherTitle } = value;
  const change = (part: Partial<RoundChoice>): void => onChange({ ...value, ...part });
  return (
    <>
      <Choice
        label="Game"
        value={otherTitle === null ? game.kind : 'OTHER'}
        onChange={(kind) =>
          kind === 'OTHER'
            ? change({ otherTitle: '' })
            : change({ game: gameOf(kind) ?? DEFAULT_GAME, changes: {}, otherTitle: null })
        }
        options={[...gameOptions, { value: 'OTHER', label: 'Another game' }]}
      />
      {otherTitle === null ? (
        <Choice
          label="How it is played"
          value={realCards ? 'cards' : spoken ? 'spoken' : 'typed'}
          onChange={(mode) => change({ realCards: mode === 'cards', spoken: mode !== 'typed' })}
          options={PLAY_MODES}
        />
      ) : (
        <OtherTitle {...props} />
      )}
      {otherTitle === null && !realCards && <GameOptions value={value} onChange={change} />}
    </>
  );
}
