import { DeckPicker } from '@/game-kit/deck-picker.tsx';
import type { Setting, Settings } from '@/game-kit/definition.ts';
import { FamilySwitch } from '@/game-kit/family-switch.tsx';
import { DEFAULT_GAME, gameOf, GAMES } from '@/games/index.ts';
import { Choice, Grid, NumberField } from '@/kit/index.ts';
import type { ReactNode } from 'react';
import styles from './game-fields.module.css';
import { type GameChoice, settingsOf } from './game-choice.ts';

const PLACES = [
  {
    value: 'spoken',
    label: 'In one room',
    description: 'You say things out loud. Two or more people, and no bots.',
  },
  {
    value: 'typed',
    label: 'Apart, or with bots',
    description: 'You type, and the game does the judging.',
  },
] as const;

const TABLE_SETTINGS: readonly Setting[] = [
  {
    name: 'earshotSeconds',
    label: 'Seconds to catch up',
    min: 0,
    max: 60,
    hint: 'How far back a phone hears after a drop.',
  },
  {
    name: 'botDelayMs',
    label: 'Bots’ delay in ms',
    min: 0,
    max: 10_000,
    hint: 'Empty for a human pace.',
  },
];

interface GameFieldsProps {
  readonly value: GameChoice;
  readonly onChange: (value: GameChoice) => void;
  /** More fields, which come before the deck and the timers. */
  readonly children?: ReactNode;
}

export function GameFields({ value, onChange, children }: GameFieldsProps): ReactNode {
  const { game, spoken } = value;
  const change = (part: Partial<GameChoice>): void => onChange({ ...value, ...part });
  return (
    <>
      <Choice
        label="Game"
        value={game.kind}
        onChange={(kind) => change({ game: gameOf(kind) ?? DEFAULT_GAME, changes: {} })}
        options={GAMES.map(({ kind, title, pitch }) => ({
          value: kind,
          label: title,
          description: pitch,
        }))}
      />
      <Choice
        label="Where is everyone?"
        value={spoken ? 'spoken' : 'typed'}
        onChange={(place) => change({ spoken: place === 'spoken' })}
        options={PLACES}
      />
      {children}
      <GameOptions value={value} onChange={change} />
    </>
  );
}

/** The deck, the family switch and the timers of the chosen game. */
export function GameOptions({
  value,
  onChange: change,
}: {
  value: GameChoice;
  onChange: (part: Partial<GameChoice>) => void;
}): ReactNode {
  const { game, family, deckIds, changes } = value;
  const settings = settingsOf(value);
  return (
    <>
      {game.deckLabel && (
        <DeckPicker
          label={game.deckLabel}
          value={deckIds}
          onChange={(decks) => change({ deckIds: decks })}
        />
      )}
      <FamilySwitch value={family} onChange={(isOn) => change({ family: isOn })} />
      {/* A closed box would hide the browser's complaint about a number that is out of range. */}
      <details
        className={styles.options}
        onInvalidCapture={(event) => (event.currentTarget.open = true)}
      >
        <summary>Timers and other options</summary>
        <Grid min="13rem">
          {[...game.settings, ...TABLE_SETTINGS].map((setting) => (
            <SettingField
              key={setting.name}
              setting={setting}
              value={settings[setting.name] ?? null}
              onChange={(next) => change({ changes: { ...changes, [setting.name]: next } })}
            />
          ))}
        </Grid>
      </details>
    </>
  );
}

interface SettingFieldProps {
  readonly setting: Setting;
  readonly value: Settings[string];
  readonly onChange: (value: Settings[string]) => void;
}

function SettingField({ setting, value, onChange }: SettingFieldProps): ReactNode {
  if ('options' in setting)
    return <Choice {...setting} value={String(value)} onChange={onChange} />;
  return (
    <NumberField
      {...setting}
      value={typeof value === 'number' ? value : null}
      onChange={onChange}
    />
  );
}
