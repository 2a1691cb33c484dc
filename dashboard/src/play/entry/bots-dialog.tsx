import type { BotStrength, RecallNight } from '@/api/sdk.ts';
import type { GameDefinition } from '@/game-kit/definition.ts';
import { gameAddress } from '@/game-kit/words.ts';
import { Choice, Dialog, Form, givenNameOf, SubmitButton, useSession } from '@/kit/index.ts';
import { Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Rules } from '../table/how-to-play.tsx';
import { BOT_STRENGTHS } from '../table/lobby.tsx';
import { NameField } from './fields.tsx';
import { useAsPlayer } from './use-as-player.ts';

const BOTS = 2;
const NICKNAMES = ['Goldfish', 'Elephant', 'Magpie', 'Otter', 'Squirrel', 'Dolphin', 'Raven'];

export function BotsDialog({
  game,
  onClose,
}: {
  game: GameDefinition;
  onClose: () => void;
}): ReactNode {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { token, viewer } = useSession();
  const [isNewcomer] = useState(token === null);
  const [nickname] = useState(() => NICKNAMES[Math.floor(Math.random() * NICKNAMES.length)] ?? '');
  const [typedName, setName] = useState<string | null>(null);
  const name = typedName ?? (givenNameOf(viewer) || nickname);
  const [strength, setStrength] = useState<BotStrength>('EASY');

  async function start(client: RecallNight): Promise<void> {
    const table = await client.follow((await game.create(client, game.defaults(false))).id);
    try {
      for (let seated = 0; seated < BOTS; seated++) await table.addBot(strength);
      await table.startGame();
    } finally {
      table.close();
    }
    router.push(gameAddress('play', table.game.id));
  }

  return (
    <Dialog title={`${game.title} against bots`} onClose={onClose}>
      <Rules kind={game.kind} />
      <Form onSubmit={() => asPlayer(name, start)}>
        <Choice
          label="How good are their memories?"
          value={strength}
          onChange={setStrength}
          options={BOT_STRENGTHS}
        />
        {(isNewcomer || viewer?.isGuest) && <NameField value={name} onChange={setName} />}
        <SubmitButton size="large" icon={<Play />} autoFocus>
          Start
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
