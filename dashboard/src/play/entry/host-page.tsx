import type { Screen } from '@/game-kit/play/live.ts';
import { gameAddress } from '@/game-kit/words.ts';
import { DEFAULT_GAME, gameOf } from '@/games/index.ts';
import {
  Choice,
  Form,
  givenNameOf,
  Page,
  SubmitButton,
  useAddress,
  useSession,
} from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { NameField } from './fields.tsx';
import { type GameChoice, inputOf } from '../table/game-choice.ts';
import { GameFields } from '../table/game-fields.tsx';
import { LeaguePicker } from './league-picker.tsx';
import { useAsPlayer } from './use-as-player.ts';

const SCREENS = [
  { value: 'play', label: 'My controller', description: 'I take a seat and play on it.' },
  { value: 'tv', label: 'The TV', description: 'It shows the table, and everyone joins by phone.' },
] as const;

export function HostPage(): ReactNode {
  const address = useAddress();
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { token, viewer } = useSession();
  const [isNewcomer] = useState(token === null);
  const [typedName, setName] = useState<string | null>(null);
  const name = typedName ?? givenNameOf(viewer);
  const [screen, setScreen] = useState<Screen>('play');
  const [details, setDetails] = useState<Pick<GameChoice, 'spoken' | 'family' | 'changes'>>({
    spoken: true,
    family: false,
    changes: {},
  });
  const game = gameOf(address.get('kind')) ?? DEFAULT_GAME;
  const leagueId = address.get('league');
  const choice: GameChoice = { ...details, game, deckIds: address.get('deck')?.split(',') ?? [] };

  function choose({ game: chosen, deckIds, ...rest }: GameChoice): void {
    setDetails(rest);
    if (chosen !== game || deckIds !== choice.deckIds)
      address.set({ kind: chosen.kind, deck: deckIds.join() });
  }

  async function open(): Promise<void> {
    const input = { ...inputOf(choice), takeSeat: screen === 'play', leagueId };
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
        <GameFields value={choice} onChange={choose}>
          <Choice label="This screen is" value={screen} onChange={setScreen} options={SCREENS} />
          {(isNewcomer || viewer?.isGuest) && (
            <NameField value={name} onChange={setName} required={screen === 'play'} />
          )}
          <LeaguePicker value={leagueId ?? ''} onChange={(league) => address.set({ league })} />
        </GameFields>
        <SubmitButton size="large">Open the lobby</SubmitButton>
      </Form>
    </Page>
  );
}
