import type { Seat } from '@/api/sdk.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { nameOf } from '@/game-kit/play/words.ts';
import { Avatar, Button, Dialog, Notice, Row, Stack, useConfirm, useSession } from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import styles from './frame.module.css';

interface SeatDialogProps {
  readonly title: string;
  readonly description: string;
  readonly seats: readonly Seat[];
  readonly onPick: (seat: Seat) => Promise<unknown>;
  readonly onClose: () => void;
}

function SeatDialog({ seats, onPick, ...dialog }: SeatDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Stack gap={2}>
        {seats.map((seat) => (
          <Button
            key={seat.player.id}
            className={styles.seatChoice}
            icon={<Avatar name={seat.name} isBot={seat.player.isBot} size="1.75rem" />}
            action={() => onPick(seat).then(dialog.onClose)}
          >
            {seat.name}
          </Button>
        ))}
      </Stack>
    </Dialog>
  );
}

/** Asks first, unless it is a bot in the lobby. */
export function useRemovePlayer(): (seat: Seat) => Promise<void> {
  const { table } = useLive();
  const confirm = useConfirm();
  return async ({ name, player }) => {
    const question = {
      title: `Remove ${name}?`,
      description: 'They cannot join this game again.',
      confirmLabel: 'Remove',
      isDangerous: true,
    };
    if (!(player.isBot && table.game.status === 'LOBBY') && !(await confirm(question))) return;
    // Seats close up when someone leaves a lobby, so the number may have changed meanwhile.
    const seat = table.game.seats.find((each) => each.player.id === player.id);
    if (seat) await table.removePlayer(seat.index);
  };
}

export function RemoveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { game } = useLive();
  const seats = game.seats.filter((seat) => !seat.hasLeft && seat.index !== game.mySeat);
  return (
    <SeatDialog
      title="Remove a player"
      description="They take the last free place, and the game goes on."
      seats={seats}
      onPick={useRemovePlayer()}
      onClose={onClose}
    />
  );
}

/** For someone with no seat, whose own phone may have died. */
export function ClaimSeat({ startsOpen }: { startsOpen: boolean }): ReactNode {
  const { game, client } = useLive();
  const { viewer } = useSession();
  const [isOpen, setOpen] = useState(startsOpen);
  const router = useRouter();
  const { code } = game;
  const seats = game.seats.filter((seat) => !seat.hasLeft && !seat.player.isBot);
  if (code === null || game.mySeat !== null || !viewer || viewer.id === game.host.id) return null;
  const request = game.seatRequests.find(({ playerId }) => playerId === viewer.id);
  if (request) {
    const name = nameOf(game, request.seat);
    return (
      <Notice>
        {game.seats[request.seat]?.isConnected
          ? `${name} is still connected on another device, and can hand the seat over there. If that one has died, this takes about half a minute…`
          : `Waiting for ${game.seats[request.seat]?.player.id === game.host.id ? 'another player' : 'the host'} to give you the seat of ${name}…`}
      </Notice>
    );
  }
  const actions = (
    <Row gap={2}>
      {game.status === 'LOBBY' && (
        <Button size="small" onClick={() => router.push(`/join/?code=${code}`)}>
          Take a seat
        </Button>
      )}
      {seats.length > 0 && (
        <Button size="small" onClick={() => setOpen(true)}>
          Get my seat back
        </Button>
      )}
    </Row>
  );
  return (
    <>
      <Notice tone="neutral" action={actions}>
        You are watching.
      </Notice>
      {isOpen && seats.length > 0 && (
        <SeatDialog
          title="Is one of these seats yours?"
          description="If you were playing on another phone, pick your name to ask for the seat. Close this to watch."
          seats={seats}
          onPick={({ index }) => client.requestSeat(code, index)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function SeatRequests(): ReactNode {
  const { game, table } = useLive();
  const requests = game.seatRequests.filter(({ mayDecline }) => mayDecline);
  return requests.map(({ playerId, name, seat, mayApprove }) => (
    <Notice
      key={playerId}
      tone="purple"
      action={
        <Row gap={2}>
          {mayApprove && (
            <Button
              size="small"
              variant="purple"
              action={() => table.answerSeatRequest(playerId, true)}
            >
              Hand it over
            </Button>
          )}
          <Button size="small" action={() => table.answerSeatRequest(playerId, false)}>
            Decline
          </Button>
        </Row>
      }
    >
      {seat === game.mySeat ? (
        <>
          <b>{name}</b> asks for <b>your</b> seat, from another device. Hand it over only if that is
          you.
        </>
      ) : (
        <>
          <b>{name}</b> asks for the seat of <b>{nameOf(game, seat)}</b>, from another device.
        </>
      )}
      {!mayApprove && ` ${nameOf(game, seat)} is still connected, so only they can hand it over.`}
    </Notice>
  ));
}
