import type { Game } from '@/api/sdk.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { hasEnded, nameOf } from '@/game-kit/play/words.ts';
import { PlaceInQueueDocument } from '@/generated/graphql.ts';
import { Button, Notice, ordinal, Row, useLoad, useSession } from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { claimableSeats, ClaimDialog } from '../table/seat-dialogs.tsx';
import { WaitForNextGame } from './wait-for-next-game.tsx';

const REASONS: Partial<Record<Game['entry'], string>> = {
  STARTED: 'This game has started, so you are watching.',
  FULL: 'This game is full, so you are watching.',
};

/** Tells whoever holds a phone and has no seat why, and what they can do. */
export function NoSeatNotice({ startsClaiming }: { startsClaiming: boolean }): ReactNode {
  const { game } = useLive();
  const { viewer } = useSession();
  const seat = game.seats[game.mySeat ?? -1];
  if (seat?.wasRemoved || game.entry === 'REMOVED')
    return <Notice tone="orange">The host removed you from this game.</Notice>;
  if (seat || !viewer || viewer.id === game.host.id) return null;
  const request = game.seatRequests.find(({ playerId }) => playerId === viewer.id);
  if (!request) return <Watching startsClaiming={startsClaiming} />;
  const name = nameOf(game, request.seat);
  return (
    <Notice>
      Waiting for the seat of {name} to be handed over…
      {game.seats[request.seat]?.isConnected &&
        ' Its phone is still connected, so answer there. A dead phone drops out within a minute.'}
    </Notice>
  );
}

function Watching({ startsClaiming }: { startsClaiming: boolean }): ReactNode {
  const { game, client } = useLive();
  const router = useRouter();
  const [isClaiming, setClaiming] = useState(startsClaiming);
  const { data, reload } = useLoad(PlaceInQueueDocument, { id: game.id });
  const place = data?.game?.myPlaceInQueue ?? null;
  const inLine = place !== null && `You are ${ordinal(place)} in line for the next game.`;
  const { code } = game;
  if (hasEnded(game)) return inLine && <Notice tone="neutral">{inLine}</Notice>;
  if (code === null) return null;
  const mayClaim = claimableSeats(game).length > 0;
  const actions = (
    <Row gap={2}>
      {game.entry === 'OPEN' ? (
        <Button size="small" variant="primary" onClick={() => router.push(`/join/?code=${code}`)}>
          Take a seat
        </Button>
      ) : inLine ? (
        <Button size="small" action={() => client.stopWaitingForNextGame(game.id).then(reload)}>
          Just watch
        </Button>
      ) : (
        <WaitForNextGame code={code} onWaiting={reload} />
      )}
      {mayClaim && (
        <Button size="small" onClick={() => setClaiming(true)}>
          Get my seat back
        </Button>
      )}
    </Row>
  );
  return (
    <>
      <Notice tone="neutral" action={actions}>
        {REASONS[game.entry] ?? 'You are watching.'} {inLine}
      </Notice>
      {isClaiming && mayClaim && <ClaimDialog code={code} onClose={() => setClaiming(false)} />}
    </>
  );
}
