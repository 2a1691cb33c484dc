import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { DeckPicker } from '@/game-kit/deck-picker.tsx';
import type { Setting, Settings } from '@/game-kit/definition.ts';
import type { Screen } from '@/game-kit/play/live.ts';
import { gameAddress } from '@/game-kit/words.ts';
import { Choice, Form, Grid, NumberField, Page, SubmitButton } from '@/kit/index.ts';
import { useAddress, useSession } from '@/kit/index.ts';
import { DEFAULT_GAME, gameOf, GAMES } from '@/games/index.ts';
import styles from './entry.module.css';
import { NameField } from './fields.tsx';
import { LeaguePicker } from './league-picker.tsx';
import { useAsPlayer } from './use-as-player.ts';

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

const SCREENS = [
  { value: 'play', label: 'My controller', description: 'I take a seat and play on it.' },
  { value: 'tv', label: 'The TV', description: 'It shows the table, and everyone joins by phone.' },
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

export function HostPage(): ReactNode {
  const address = useAddress();
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { token } = useSession();
  const [isNewcomer] = useState(token === null);
  const [name, setName] = useState('');
  const [place, setPlace] = useState<'spoken' | 'typed'>('spoken');
  const [screen, setScreen] = useState<Screen>('play');
  const [changes, setChanges] = useState<Settings>({});
  const game = gameOf(address.get('kind')) ?? DEFAULT_GAME;
  const [deckId, leagueId] = [address.get('deck'), address.get('league')];
  const spoken = place === 'spoken';
  const settings: Settings = {
    earshotSeconds: 15,
    botDelayMs: null,
    ...game.defaults(spoken),
    ...changes,
  };

  async function open(): Promise<void> {
    // An emptied box means the default.
    const filled = Object.fromEntries(
      Object.entries(settings).filter(([, value]) => value !== null),
    );
    const input = {
      ...filled,
      spoken,
      takeSeat: screen === 'play',
      leagueId,
      ...(game.deckLabel && { deckId }),
    };
    const { id } = await asPlayer(name.trim() || 'Host', (client) => game.create(client, input));
    router.push(gameAddress(screen, id));
  }

  return (
    <Page
      title="Host a game"
      lead="You get a code, and friends join on their phones."
      width="medium"
    >
      <Form onSubmit={open}>
        <Choice
          label="Game"
          value={game.kind}
          onChange={(chosen) => {
            setChanges({});
            address.set({ kind: chosen });
          }}
          options={GAMES.map(({ kind, title, pitch }) => ({
            value: kind,
            label: title,
            description: pitch,
          }))}
        />
        <Choice label="Where is everyone?" value={place} onChange={setPlace} options={PLACES} />
        <Choice label="This screen is" value={screen} onChange={setScreen} options={SCREENS} />
        {isNewcomer && screen === 'play' && <NameField value={name} onChange={setName} />}
        {game.deckLabel && (
          <DeckPicker
            label={game.deckLabel}
            value={deckId ?? ''}
            onChange={(deck) => address.set({ deck })}
          />
        )}
        <LeaguePicker value={leagueId ?? ''} onChange={(league) => address.set({ league })} />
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
                onChange={(value) => setChanges({ ...changes, [setting.name]: value })}
              />
            ))}
          </Grid>
        </details>
        <SubmitButton size="large">Open the lobby</SubmitButton>
      </Form>
    </Page>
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
