import { Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Choice, Dialog, Form, gameTitles, SubmitButton, useSession } from '@/kit/index.ts';
import { screensOf } from '@/games/index.ts';
import { useAsPlayer } from '../live/client.ts';
import type { BotStrength, GameKind, RecallNight } from '@/api/sdk.ts';
import { Rules } from '../table/how-to-play.tsx';
import { BOT_STRENGTHS } from '../table/lobby.tsx';
import { gameAddress } from '@/game-kit/play/words.ts';
import { NameField } from './fields.tsx';

const BOTS = 2;
const NICKNAMES = ['Goldfish', 'Elephant', 'Magpie', 'Otter', 'Squirrel', 'Dolphin', 'Raven'];

export function BotsDialog({ kind, onClose }: { kind: GameKind; onClose: () => void }): ReactNode {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { token } = useSession();
  const [isNewcomer] = useState(token === null);
  const [name, setName] = useState(
    () => NICKNAMES[Math.floor(Math.random() * NICKNAMES.length)] ?? '',
  );
  const [strength, setStrength] = useState<BotStrength>('EASY');

  async function start(client: RecallNight): Promise<void> {
    const screens = screensOf({ kind });
    const table = await client.follow((await screens.create(client, screens.defaults(false))).id);
    for (let seated = 0; seated < BOTS; seated++) await table.addBot(strength);
    await table.startGame();
    router.push(gameAddress('play', table.game.id));
  }

  return (
    <Dialog title={`${gameTitles[kind]} against bots`} onClose={onClose}>
      <Rules kind={kind} />
      <Form onSubmit={() => asPlayer(name, start)}>
        <Choice
          label="How good are their memories?"
          value={strength}
          onChange={setStrength}
          options={BOT_STRENGTHS}
        />
        {isNewcomer && <NameField value={name} onChange={setName} />}
        <SubmitButton size="large" icon={<Play />} autoFocus>
          Start
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
