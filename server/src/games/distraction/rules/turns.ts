import { AWAY_WAIT_MS, type Draft, timerMs } from '../../../engine/rules/draft.ts';
import { clockwiseAfter, isAway, isPresent, presentSeats } from '../../../engine/rules/seats.ts';
import { itemAt } from '../../../support/random.ts';
import { MS_PER_NUMBER } from './cards.ts';
import { deal } from './deal.ts';
import type { Distraction, DistractionPlay } from './types.ts';

type Turn = Draft<Distraction>;

interface TurnEnd {
  /** Who lost a challenge, or let their time run out. */
  readonly loser?: number;
  readonly loserStarts?: boolean;
}

function hasCards(play: DistractionPlay, seat: number): boolean {
  return itemAt(play.hands, seat).length > 0;
}

export function startTurn(draft: Turn, seat: number): void {
  const { turnSeconds } = draft.state.settings;
  const seconds = isAway(draft.state, seat)
    ? Math.min(turnSeconds, AWAY_WAIT_MS / 1000)
    : turnSeconds;
  const ms = timerMs(seconds, draft.play.cardsTurnedOver * MS_PER_NUMBER);
  draft.emit({ type: 'TurnStarted', seat });
  draft.wait({ phase: 'DRAWING', seats: [seat], ms });
}

export function cancelLapIfNobodyIsOut(draft: Turn): void {
  const { stage, outSeats } = draft.play;
  if (stage === 'LAST_LAP' && outSeats.length === 0) draft.emit({ type: 'LastLapCancelled' });
}

function settleWhoIsOut(draft: Turn, loser: number | undefined): void {
  const { stage, turnSeat, outSeats } = draft.play;
  if (stage === 'TIE_BREAKER') {
    if (loser !== undefined) draft.emit({ type: 'PlayerEliminated', seat: loser });
    return;
  }
  if (loser !== undefined && outSeats.includes(loser)) {
    draft.emit({ type: 'PlayerCameBackIn', seat: loser });
  }
  if (!hasCards(draft.play, turnSeat) && isPresent(draft.state, turnSeat)) {
    draft.emit({ type: 'PlayerWentOut', seat: turnSeat });
  }
  cancelLapIfNobodyIsOut(draft);
}

function dealTieBreaker(draft: Turn): void {
  const { hands, pile, aside, tieBreakerSeats } = draft.play;
  startTurn(draft, deal(draft, [...hands.flat(), ...pile, ...aside], tieBreakerSeats));
}

function goOnWithTieBreaker(draft: Turn, after: number): void {
  const { play } = draft;
  if (play.tieBreakerSeats.length === 1) return draft.finish(play.tieBreakerSeats[0]);
  const next = clockwiseAfter(draft.state, after).find((seat) => hasCards(play, seat));
  if (next === undefined) dealTieBreaker(draft);
  else startTurn(draft, next);
}

function goOnWithLastLap(draft: Turn, preferred: number | undefined): void {
  const { owedSeats, outSeats, turnSeat } = draft.play;
  const next = [preferred, ...clockwiseAfter(draft.state, turnSeat)].find(
    (seat) => seat !== undefined && owedSeats.includes(seat),
  );
  if (next !== undefined) return startTurn(draft, next);
  if (outSeats.length === 1) return draft.finish(outSeats[0]);
  draft.emit({ type: 'TieBreakerStarted', tieBreakerSeats: outSeats.toSorted((a, b) => a - b) });
  dealTieBreaker(draft);
}

/** Works out who is out, and then who plays next or who has won. */
export function endTurn(draft: Turn, { loser, loserStarts = false }: TurnEnd = {}): void {
  settleWhoIsOut(draft, loser);
  if (!draft.endTurn()) return;

  const { stage, turnSeat, outSeats } = draft.play;
  const preferred = loserStarts ? loser : undefined;
  if (stage === 'TIE_BREAKER') return goOnWithTieBreaker(draft, loser ?? turnSeat);
  if (outSeats.length === 0) {
    return startTurn(draft, preferred ?? itemAt(clockwiseAfter(draft.state, turnSeat), 0));
  }
  if (stage === 'MAIN') {
    const owedSeats = presentSeats(draft.state).filter((seat) => seat !== turnSeat);
    if (owedSeats.length > 0) draft.emit({ type: 'LastLapStarted', owedSeats });
  }
  goOnWithLastLap(draft, preferred);
}
