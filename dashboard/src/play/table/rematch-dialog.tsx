import { type ReactNode, useState } from 'react';
import type { GameDefinition } from '@/game-kit/definition.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { Dialog, Form, FormActions, Notice } from '@/kit/index.ts';
import { choiceOf, inputOf } from './game-choice.ts';
import { GameFields } from './game-fields.tsx';

interface RematchDialogProps {
  readonly played: GameDefinition;
  readonly onOpened: (gameId: string) => void;
  readonly onClose: () => void;
}

export function RematchDialog({ played, onOpened, onClose }: RematchDialogProps): ReactNode {
  const { game, client } = useLive();
  const [choice, setChoice] = useState(() => choiceOf(played, game));
  const hasBots = game.seats.some(({ player, hasLeft }) => player.isBot && !hasLeft);
  async function open(): Promise<void> {
    onOpened((await choice.game.create(client, { ...inputOf(choice), rematchOf: game.id })).id);
  }
  return (
    <Dialog
      title="The next game"
      description="Everyone comes along, and nobody needs a new code."
      isWide
      onClose={onClose}
    >
      <Form onSubmit={open}>
        <GameFields value={choice} onChange={setChoice}>
          {choice.spoken && hasBots && <Notice>The bots will sit this one out.</Notice>}
        </GameFields>
        <FormActions onCancel={onClose}>Open the lobby</FormActions>
      </Form>
    </Dialog>
  );
}
