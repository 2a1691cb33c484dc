import type { MoveName } from '@/api/sdk.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { gameAddress } from '@/game-kit/words.ts';
import { Dialog, Menu, type MenuItem, useConfirm } from '@/kit/index.ts';
import {
  Gamepad2,
  Home,
  Hourglass,
  LogOut,
  OctagonX,
  Pause,
  Play,
  QrCode,
  SkipForward,
  Tv,
  UserMinus,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Invitation } from './invitation.tsx';
import { RemoveDialog } from './seat-dialogs.tsx';

const QUESTIONS = {
  callTime: {
    title: 'Call time?',
    description: 'The game ends when this turn does, and the places are taken as they stand.',
    confirmLabel: 'Call time',
  },
  abandon: {
    title: 'Abandon the game?',
    description: 'It ends for everyone, with no result.',
    confirmLabel: 'Abandon',
    isDangerous: true,
  },
  leave: {
    title: 'Leave the game?',
    description: 'Once play has started you cannot come back, and you take the last place.',
    confirmLabel: 'Leave',
    isDangerous: true,
  },
};

export function GameMenu(): ReactNode {
  const { game, send, screen, screens } = useLive();
  const router = useRouter();
  const confirm = useConfirm();
  const [dialog, setDialog] = useState<'invite' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const isLobby = game.status === 'LOBBY';
  const offer = (move: MoveName, item: MenuItem): MenuItem | false =>
    game.legalMoves.includes(move) && item;

  async function leave(): Promise<void> {
    if (!(await confirm(QUESTIONS.leave))) return;
    await send((table) => table.leaveGame());
    router.push('/');
  }

  const items = [
    offer('PAUSE_GAME', {
      label: 'Pause',
      icon: <Pause />,
      onSelect: () => send((table) => table.pauseGame()),
    }),
    offer('RESUME_GAME', {
      label: 'Resume',
      icon: <Play />,
      onSelect: () => send((table) => table.resumeGame()),
    }),
    offer('ADVANCE', {
      label: screens.advanceLabel(game),
      icon: <SkipForward />,
      onSelect: () => send((table) => table.advance()),
    }),
    offer('CALL_TIME', {
      label: 'Call time',
      icon: <Hourglass />,
      onSelect: async () =>
        (await confirm(QUESTIONS.callTime)) && send((table) => table.callTime()),
    }),
    !isLobby &&
      offer('REMOVE_PLAYER', {
        label: 'Remove a player',
        icon: <UserMinus />,
        onSelect: () => setDialog('remove'),
      }),
    !isLobby &&
      game.code !== null && {
        label: 'Show the code',
        icon: <QrCode />,
        onSelect: () => setDialog('invite'),
      },
    screen === 'play'
      ? {
          label: 'Open the TV view',
          icon: <Tv />,
          onSelect: () => window.open(gameAddress('tv', game.id)),
        }
      : {
          label: 'Switch to the phone view',
          icon: <Gamepad2 />,
          onSelect: () => router.push(gameAddress('play', game.id)),
        },
    { label: 'Go to the start', icon: <Home />, onSelect: () => router.push('/') },
    offer('LEAVE_GAME', {
      label: 'Leave the game',
      icon: <LogOut />,
      isDangerous: true,
      onSelect: leave,
    }),
    offer('ABANDON_GAME', {
      label: 'Abandon the game',
      icon: <OctagonX />,
      isDangerous: true,
      onSelect: async () =>
        (await confirm(QUESTIONS.abandon)) && send((table) => table.abandonGame()),
    }),
  ];
  return (
    <>
      <Menu label="Game menu" items={items} />
      {dialog === 'remove' && <RemoveDialog onClose={close} />}
      {dialog === 'invite' && game.code !== null && (
        <Dialog title="Watch, or get a seat back" onClose={close}>
          <Invitation code={game.code} />
        </Dialog>
      )}
    </>
  );
}
