import { faceOf } from './cards.ts';
import type { DistractionPerception, DistractionState, DistractionView } from './types.ts';

const NONE = [] as const;

function handSizes({ seats, play }: DistractionState): number[] {
  return seats.map((seat, index) => (seat.hasLeft ? 0 : (play?.hands[index]?.length ?? 0)));
}

/** The same for every viewer, since not even its owner sees a hand. */
export function viewPlay(state: DistractionState): DistractionView {
  const { settings, play, wait } = state;
  const running = wait && play;
  const top = play?.pile.at(-1);
  return {
    settings,
    pinnedDeck: play?.deck ?? null,
    shownPrompt: (running?.prompt && running.shown?.at(-1)) || null,
    distractionPhase: wait?.phase ?? null,
    stage: running?.stage ?? null,
    turnSeat: running?.turnSeat ?? null,
    handSizes: handSizes(state),
    pileSize: play?.pile.length ?? 0,
    topCard: top === undefined ? null : faceOf(top),
    color: play?.color ?? settings.color,
    prompt: running?.prompt ?? null,
    challengerSeat: running?.challengerSeat ?? null,
    waivedSeats: running?.waivedSeats ?? NONE,
    outSeats: running?.outSeats ?? NONE,
    owedSeats: running?.owedSeats ?? NONE,
    tieBreakerSeats: running?.tieBreakerSeats ?? NONE,
    eliminatedSeats: play?.eliminatedSeats ?? NONE,
  };
}

/** Every card of the pile was drawn in front of the whole table. Forgetting is the bot's job. */
export function perceive(state: DistractionState, seat: number): DistractionPerception {
  const { play, wait } = state;
  if (!play || !wait) throw new Error('There is nothing to perceive outside a running game.');
  return {
    seat,
    phase: wait.phase,
    stage: play.stage,
    turnSeat: play.turnSeat,
    handSizes: handSizes(state),
    seen: play.pile.map(faceOf),
    heard: wait.phase === 'DRAWING' ? null : (play.recitation?.numbers ?? null),
  };
}
