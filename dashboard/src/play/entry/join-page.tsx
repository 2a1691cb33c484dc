import { type RecallNight, RecallNightError } from '@/api/sdk.ts';
import { gameAddress } from '@/game-kit/words.ts';
import {
  Button,
  CardFan,
  Form,
  givenNameOf,
  Page,
  Row,
  SubmitButton,
  useAddress,
  useSession,
} from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { CodeField, NameField } from './fields.tsx';
import { useAsPlayer } from './use-as-player.ts';

export function JoinPage(): ReactNode {
  const linkedCode = useAddress().get('code');
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { viewer } = useSession();
  const [code, setCode] = useState(linkedCode ?? '');
  const [typedName, setName] = useState<string | null>(null);
  const name = typedName ?? givenNameOf(viewer);
  const guestName = name.trim() || 'Guest';

  const claim = async (client: RecallNight): Promise<string> =>
    `${gameAddress('play', (await client.watchGame(code)).id)}&claim`;
  const watch = async (client: RecallNight): Promise<string> =>
    gameAddress('tv', (await client.watchGame(code)).id);

  /** Where the game has started or is full, its own page says so, and offers what can be done. */
  async function join(client: RecallNight): Promise<string> {
    try {
      return gameAddress('play', (await client.joinGame(code, name)).id);
    } catch (error) {
      const hasNoSeat =
        error instanceof RecallNightError && ['WRONG_PHASE', 'GAME_FULL'].includes(error.code);
      if (hasNoSeat) return gameAddress('play', (await client.watchGame(code)).id);
      throw error;
    }
  }
  const go = async (way: typeof join): Promise<void> =>
    router.replace(await asPlayer(guestName, way));

  return (
    <Page title="Join a game" width="narrow">
      <Row justify="center">
        <CardFan symbol="!" />
      </Row>
      <Form onSubmit={() => go(join)}>
        <CodeField value={code} onChange={setCode} autoFocus={linkedCode === null} />
        <NameField value={name} onChange={setName} autoFocus={linkedCode !== null} />
        <SubmitButton size="large">Take a seat</SubmitButton>
      </Form>
      <Row justify="center" gap={1}>
        <Button variant="quiet" disabled={code === ''} action={() => go(watch)}>
          Just watch
        </Button>
        <Button variant="quiet" disabled={code === ''} action={() => go(claim)}>
          Get my seat back
        </Button>
      </Row>
    </Page>
  );
}
