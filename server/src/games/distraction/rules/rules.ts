import { refuseIfEmpty } from '../../../decks/prompt-deck.ts';
import type { Draft } from '../../../engine/rules/draft.ts';
import type { GameRules } from '../../../engine/rules/game-rules.ts';
import { rankByScore } from '../../../engine/rules/places.ts';
import { presentSeats } from '../../../engine/rules/seats.ts';
import { checkRange } from '../../../support/refusal.ts';
import { MS_PER_NUMBER, newPack, PACK_SIZE } from './cards.ts';
import { deal } from './deal.ts';
import { evolvePlay } from './evolve.ts';
import { DISTRACTION_MOVES } from './moves.ts';
import { letRecitationStand, playerLeft, timeOut } from './steps.ts';
import { cardsLeft, summarise } from './summarise.ts';
import { hasFaded, tell } from './tell.ts';
import { startTurn } from './turns.ts';
import type { Distraction, DistractionSettings, DistractionState } from './types.ts';
import { perceive, viewPlay } from './view.ts';

const SMALL_TABLE = 3;
const SMALL_TABLE_HAND = 12;

export const DEFAULT_DISTRACTION_SETTINGS: DistractionSettings = {
  spoken: false,
  deckId: null,
  color: 'BLUE',
  orangeCards: 18,
  turnSeconds: 60,
  challengeSeconds: 5,
  earshotSeconds: 15,
  botDelayMs: null,
};

function start(draft: Draft<Distraction>): void {
  refuseIfEmpty(draft.props);
  const { deckId, version, name } = draft.props;
  draft.emit({ type: 'DeckChosen', deckId, version, name });
  const seats = presentSeats(draft.state);
  const pack = newPack(draft.state.settings.orangeCards, draft.random);
  const handSize = seats.length <= SMALL_TABLE ? SMALL_TABLE_HAND : undefined;
  startTurn(draft, deal(draft, pack, seats, handSize));
}

function ranking(state: DistractionState): number[][] {
  const { play } = state;
  const seats = presentSeats(state);
  if (!play) return [seats];
  return rankByScore(seats, (seat) => {
    if (play.tieBreakerSeats.includes(seat)) return Number.MAX_SAFE_INTEGER;
    const eliminatedAs = play.eliminatedSeats.indexOf(seat) + 1;
    return eliminatedAs > 0 ? eliminatedAs : -cardsLeft(play, seat);
  });
}

/** Long enough for the people at the table to take in what was just shown. */
function humanPaceMs({ play, wait }: DistractionState): number {
  if (wait?.phase === 'DISTRACTED') return 5000;
  const numbers = wait?.phase === 'DRAWING' ? play?.cardsTurnedOver : play?.pile.length;
  return (wait?.phase === 'DRAWING' ? 1500 : 2500) + (numbers ?? 0) * MS_PER_NUMBER;
}

export const distractionRules: GameRules<Distraction> = {
  kind: 'DISTRACTION',
  title: 'Distraction',
  minPlayers: 1,
  moves: DISTRACTION_MOVES,

  checkSettings({ orangeCards, turnSeconds, challengeSeconds }) {
    checkRange('orangeCards', orangeCards, 0, PACK_SIZE);
    checkRange('turnSeconds', turnSeconds, 0, 600);
    checkRange('challengeSeconds', challengeSeconds, 1, 60);
  },
  start,
  timeOut,
  playerLeft,
  mayAdvance: ({ wait }, hostHasSeat) => !hostHasSeat && wait?.phase === 'CHALLENGE_WINDOW',
  advance: letRecitationStand,
  isOnTheSpot: ({ play, wait }, seat) =>
    play?.turnSeat === seat && (wait?.phase === 'RECITING' || wait?.phase === 'PROVING'),
  isInTurn: () => true,
  ranking,
  humanPaceMs,

  evolve: evolvePlay,
  view: viewPlay,
  tell,
  hasFaded,
  perceive: (state, _log, seat) => perceive(state, seat),
  summarise,
};
