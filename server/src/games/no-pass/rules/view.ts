import { hasEnded, presentSeats } from '../../../engine/rules/seats.ts';
import { itemAt } from '../../../support/random.ts';
import { authorHeldBy, cardHeldBy, hasWildCard, seatsToPass } from './play.ts';
import { viewSummary } from './summary.ts';
import type {
  CardView,
  HolderView,
  NoPassPlay,
  NoPassState,
  NoPassView,
  PhraseView,
} from './types.ts';
import { viewPhrase } from './wording.ts';

function hasPassed(play: NoPassPlay, seat: number): boolean {
  return play.turn?.passedSeats.includes(seat) ?? false;
}

function viewHolder(play: NoPassPlay, seat: number): HolderView {
  return {
    seat,
    authorSeat: authorHeldBy(play, seat),
    hasWritten: itemAt(play.cards, seat).length > 0,
    hasPassed: hasPassed(play, seat),
    hasWildCard: hasWildCard(play, seat),
    bestRun: itemAt(play.records, seat).bestRun,
  };
}

function cardHeldUp(state: NoPassState, play: NoPassPlay, seat: number): PhraseView[] | null {
  const card = cardHeldBy(play, seat);
  if (card.length === 0 || hasPassed(play, seat)) return null;
  return card.map((phrase) => viewPhrase(state, phrase));
}

/** Only its author is told which of a card's phrases came from the word list. */
function filledPositions(play: NoPassPlay, seat: number): number[] {
  const filled = itemAt(play.cards, seat).filter(({ origin }) => origin === 'WORD_LIST');
  return filled.map(({ position }) => position);
}

function allCards(state: NoPassState): CardView[] {
  const { play } = state;
  if (!play) return [];
  return play.cards
    .map((card, authorSeat) => ({
      authorSeat,
      holderSeat: play.heldCards.indexOf(authorSeat),
      phrases: card.map((phrase) => viewPhrase(state, phrase)),
    }))
    .filter((card) => card.phrases.length > 0);
}

export function view(state: NoPassState, seat: number | null): NoPassView {
  const { play, wait } = state;
  const reading = wait && play?.reading;
  const turn = wait && play?.turn;
  return {
    settings: state.settings,
    noPassPhase: wait?.phase ?? null,
    readerSeat: reading?.seat ?? null,
    readPosition: reading?.position ?? null,
    guesserSeat: turn?.guesserSeat ?? null,
    askedSeat: turn?.askedSeat ?? null,
    askedPosition: turn?.askedPosition ?? null,
    pickableSeats: turn && wait.phase === 'PICKING' ? seatsToPass(state, turn) : [],
    holders: play ? presentSeats(state).map((holder) => viewHolder(play, holder)) : [],
    myCard: play && seat !== null ? cardHeldUp(state, play, seat) : null,
    myFilledPositions:
      play && seat !== null && wait?.phase === 'READING' ? filledPositions(play, seat) : [],
    cards: hasEnded(state) ? allCards(state) : null,
    summary: state.status === 'FINISHED' ? viewSummary(state) : null,
  };
}
