import type { DistractionGame } from '@/api/sdk.ts';
import type { GameScreens } from '@/game-kit/play/screens.ts';
import { nameOf } from '@/game-kit/play/words.ts';
import { plural } from '@/kit/index.ts';
import { DistractionControls } from './controls.tsx';
import { events } from './events.ts';
import { DistractionTableView } from './table-view.tsx';

function headline(game: DistractionGame, seat: number | null): string {
  const isOwn = seat !== null && game.turnSeat === seat;
  const name = nameOf(game, game.turnSeat);
  switch (game.distractionPhase) {
    case 'DRAWING':
      return isOwn ? 'Your turn!' : `${name} to draw`;
    case 'DISTRACTED':
      return isOwn ? 'First, a distraction' : `${name} is distracted`;
    case 'RECITING':
      if (!isOwn) return `${name} is reciting`;
      return game.settings.spoken ? 'Say the pile out loud' : 'Recite the pile';
    case 'CHALLENGE_WINDOW':
      return isOwn ? 'Keep a straight face…' : `Did ${name} get it right?`;
    default:
      return isOwn ? 'Challenged! Prove it' : `${name} must prove it`;
  }
}

function tagOf(game: DistractionGame, seat: number): string | undefined {
  if (game.eliminatedSeats.includes(seat)) return 'Eliminated';
  if (game.challengerSeat === seat) return 'Challenger';
  if (game.stage === 'LAST_LAP' && game.outSeats.includes(seat)) return 'Out of cards';
  if (hasWaived(game, seat)) return 'Lets it go';
  return game.stage === 'LAST_LAP' && game.owedSeats.includes(seat) ? 'One more turn' : undefined;
}

function hasWaived(game: DistractionGame, seat: number): boolean {
  return game.distractionPhase === 'CHALLENGE_WINDOW' && game.waivedSeats.includes(seat);
}

/** Those who reached a tie-breaker all had no cards left, so the order of their exits places them. */
function scoreOf(
  { summary, seats, eliminatedSeats, result }: DistractionGame,
  seat: number,
): string | null {
  const record = summary?.seats[seat];
  if (!record) return null;
  if (seats.length === 1) return plural(record.mistakes, 'mistake');
  const exit = eliminatedSeats.indexOf(seat) + 1;
  if (exit > 0) {
    return eliminatedSeats.length === 1 ? 'lost the tie-breaker' : `lost tie-breaker round ${exit}`;
  }
  if (eliminatedSeats.length > 0 && record.cardsLeft === 0) {
    const hasWon = result?.winner.index === seat && !result.wasTimeCalled;
    return hasWon ? 'won the tie-breaker' : 'still in the tie-breaker';
  }
  return `${plural(record.cardsLeft, 'card')} left`;
}

const STAGE_LABELS = { MAIN: null, LAST_LAP: 'Last lap', TIE_BREAKER: 'Tie-breaker' };

export const screens: GameScreens<DistractionGame> = {
  events,
  describeSettings: ({ deckName, deckIds }) =>
    deckIds.length > 1 ? `${plural(deckIds.length, 'deck')} mixed` : deckName,
  scoreOf,
  headline,
  advanceLabel: () => 'No challenge, play on',
  badge: ({ stage }) => stage && STAGE_LABELS[stage],
  seatMarks: (game, seat) => ({
    isActive: game.turnSeat === seat,
    isDimmed: game.stage === 'TIE_BREAKER' && !game.tieBreakerSeats.includes(seat),
    isTicked: hasWaived(game, seat),
    cards: game.handSizes[seat],
    tag: tagOf(game, seat),
  }),
  TableView: DistractionTableView,
  Controls: DistractionControls,
};
