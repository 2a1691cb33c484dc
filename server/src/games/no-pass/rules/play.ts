import { presentSeats } from '../../../engine/rules/seats.ts';
import { wrongPhase } from '../../../engine/rules/table-move.ts';
import { itemAt } from '../../../support/random.ts';
import type { Objection } from '../../../support/refusal.ts';
import type { PhraseFacts } from './facts.ts';
import type { NoPassPhase, NoPassPlay, NoPassState, Turn } from './types.ts';

const PHASE_OBJECTIONS: Record<NoPassPhase, Objection> = {
  WRITING: wrongPhase('Not now: the cards are still being written.'),
  READING: wrongPhase('Not now: pens are down, and the phrases are being read out.'),
  PICKING: wrongPhase('Not now: the guesser is picking a player.'),
  ASKING: wrongPhase('Not now: the holder is choosing a position.'),
  GUESSING: wrongPhase('Not now: the guesser is answering.'),
  VERDICT: wrongPhase('Not now: the holder is deciding whether to pass.'),
};

export function unlessPhase({ wait }: NoPassState, phase: NoPassPhase): Objection | null {
  return wait?.phase === phase ? null : PHASE_OBJECTIONS[wait?.phase ?? 'WRITING'];
}

/** Objects unless the table is in this phase, and waits for this seat. */
export function unlessAwaited(
  state: NoPassState,
  seat: number,
  phase: NoPassPhase,
  message: string,
): Objection | null {
  return (
    unlessPhase(state, phase) ??
    (state.wait?.seats.includes(seat) ? null : { code: 'NOT_YOUR_TURN', message })
  );
}

export function turnOf({ turn }: NoPassPlay): Turn {
  if (!turn) throw new Error('The guessing has not begun.');
  return turn;
}

/** The seat on the back of the card that this seat holds. */
export function authorHeldBy(play: NoPassPlay, seat: number): number {
  return itemAt(play.heldCards, seat);
}

export function cardHeldBy(play: NoPassPlay, seat: number): readonly PhraseFacts[] {
  return itemAt(play.cards, authorHeldBy(play, seat));
}

export function hasWildCard(play: NoPassPlay, seat: number): boolean {
  return !itemAt(play.records, seat).usedWildCard;
}

/** Who has yet to pass the guesser in this turn. */
export function seatsToPass(state: NoPassState, turn: Turn): number[] {
  return presentSeats(state).filter(
    (seat) => seat !== turn.guesserSeat && !turn.passedSeats.includes(seat),
  );
}
