import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Choice, Form, gameTitles, Grid, NumberField, Page, SubmitButton } from '@/kit/index.ts';
import { useAddress, useSession } from '@/kit/index.ts';
import { GAME_KINDS, screensOf } from '@/games/index.ts';
import { useAsPlayer } from '../live/client.ts';
import type { Screen } from '../live/follow-game.ts';
import type { Setting, Settings } from '@/game-kit/play/screens.ts';
import { gameAddress } from '@/game-kit/play/words.ts';
import styles from './entry.module.css';
import { NameField } from './fields.tsx';
import { DeckPicker, LeaguePicker } from './pickers.tsx';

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
  const kind = GAME_KINDS.find((each) => each === address.get('kind')) ?? 'DISTRACTION';
  const screens = screensOf({ kind });
  const [deckId, leagueId] = [address.get('deck'), address.get('league')];
  const spoken = place === 'spoken';
  const settings: Settings = {
    earshotSeconds: 15,
    botDelayMs: null,
    ...screens.defaults(spoken),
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
      ...(screens.usesDeck && { deckId }),
    };
    const game = await asPlayer(name.trim() || 'Host', (client) => screens.create(client, input));
    router.push(gameAddress(screen, game.id));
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
          value={kind}
          onChange={(chosen) => {
            setChanges({});
            address.set({ kind: chosen });
          }}
          options={GAME_KINDS.map((value) => ({
            value,
            label: gameTitles[value],
            description: screensOf({ kind: value }).pitch,
          }))}
        />
        <Choice label="Where is everyone?" value={place} onChange={setPlace} options={PLACES} />
        <Choice label="This screen is" value={screen} onChange={setScreen} options={SCREENS} />
        {isNewcomer && screen === 'play' && <NameField value={name} onChange={setName} />}
        {screens.usesDeck && (
          <DeckPicker value={deckId ?? ''} onChange={(deck) => address.set({ deck })} />
        )}
        <LeaguePicker value={leagueId ?? ''} onChange={(league) => address.set({ league })} />
        {/* A closed box would hide the browser's complaint about a number that is out of range. */}
        <details
          className={styles.options}
          onInvalidCapture={(event) => (event.currentTarget.open = true)}
        >
          <summary>Timers and other options</summary>
          <Grid min="13rem">
            {[...screens.settings, ...TABLE_SETTINGS].map((setting) => (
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
