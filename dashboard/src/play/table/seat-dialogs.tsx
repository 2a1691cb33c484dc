import type { Game, Seat } from '@/api/sdk.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { nameOf } from '@/game-kit/play/words.ts';
import { Avatar, Button, Dialog, Notice, Row, Stack, useConfirm } from '@/kit/index.ts';
import type { ReactNode } from 'react';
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

/** For someone whose own phone has died. Seats that are offline come first, as the likeliest. */
export function ClaimDialog({ code, onClose }: { code: string; onClose: () => void }): ReactNode {
  const { game, client } = useLive();
  const seats = claimableSeats(game).sort((a, b) => Number(a.isConnected) - Number(b.isConnected));
  return (
    <SeatDialog
      title="Which seat is yours?"
      description="If you were playing on another phone, pick your name, and the seat can be handed over."
      seats={seats}
      onPick={({ index }) => client.requestSeat(code, index)}
      onClose={onClose}
    />
  );
}

export function claimableSeats(game: Game): Seat[] {
  return game.seats.filter((seat) => !seat.hasLeft && !seat.player.isBot);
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
      <b>{name}</b> asks for{' '}
      {seat === game.mySeat ? (
        <b>your seat</b>
      ) : (
        <>
          the seat of <b>{nameOf(game, seat)}</b>
        </>
      )}
      , from another device.
      {!mayApprove && ` While ${nameOf(game, seat)} is connected, only they can hand it over.`}
    </Notice>
  ));
}
