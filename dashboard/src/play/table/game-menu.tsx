import type { Game, MoveName } from '@/api/sdk.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { gameAddress } from '@/game-kit/words.ts';
import { Dialog, Menu, type MenuItem, useConfirm, useSession } from '@/kit/index.ts';
import {
  CalendarDays,
  Crown,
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
import { useLeaveNight, useOwnNight } from '../night/own-night.tsx';
import { homeOf, seatedGameOf } from '../night/places.ts';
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
  leave: { title: 'Leave the game?', confirmLabel: 'Leave', isDangerous: true },
};

function describeLeaving(game: Game, isHost: boolean): string {
  const heir = game.seats.find(
    ({ index, hasLeft, player }) => index !== game.mySeat && !hasLeft && !player.isBot,
  );
  const ownSeat =
    game.status === 'LOBBY'
      ? 'You give up your seat.'
      : 'You cannot come back, and you take the last place.';
  const hosting = heir ? `${heir.name} becomes the host.` : 'With no people left, the game ends.';
  return [game.entry === 'SEATED' && ownSeat, isHost && hosting].filter(Boolean).join(' ');
}

export function GameMenu(): ReactNode {
  const { game, send, screen, screens } = useLive();
  const { viewer } = useSession();
  const router = useRouter();
  const confirm = useConfirm();
  const [dialog, setDialog] = useState<'invite' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const isLobby = game.status === 'LOBBY';
  const night = useOwnNight();
  const leaveNight = useLeaveNight();
  const isOwnTable = night ? seatedGameOf(night) === game.id : false;
  const offer = (move: MoveName, item: MenuItem): MenuItem | false =>
    game.legalMoves.includes(move) && item;

  async function leave(): Promise<void> {
    const description = describeLeaving(game, viewer?.id === game.host.id);
    if (!(await confirm({ ...QUESTIONS.leave, description }))) return;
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
    offer('TAKE_OVER_AS_HOST', {
      label: 'Take over as host',
      icon: <Crown />,
      onSelect: () => send((table) => table.takeOverAsHost()),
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
    !!night && {
      label: 'Back to the night',
      icon: <CalendarDays />,
      onSelect: () => router.push(homeOf(night)),
    },
    { label: 'Go to the start', icon: <Home />, onSelect: () => router.push('/') },
    !!night &&
      isOwnTable && {
        label: 'I’m leaving for tonight',
        icon: <LogOut />,
        isDangerous: true,
        onSelect: async () => (await leaveNight(night.id, !isLobby)) && router.push(homeOf(night)),
      },
    // A night's lobby would go on listing whoever only left the game.
    !(isOwnTable && isLobby) &&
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
