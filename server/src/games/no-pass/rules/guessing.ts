import { AWAY_WAIT_MS, timerMs } from '../../../engine/rules/draft.ts';
import type { MoveRules } from '../../../engine/rules/game-rules.ts';
import { clockwiseAfter, isAway, isPresent, seatName } from '../../../engine/rules/seats.ts';
import { wrongPhase } from '../../../engine/rules/table-move.ts';
import { itemAt, pick } from '../../../support/random.ts';
import { badInput, checkRange, type Objection } from '../../../support/refusal.ts';
import type { PhraseFacts } from './facts.ts';
import { cleanGuess, cleanReplacement, isRightGuess, phraseOf } from './phrases.ts';
import {
  authorHeldBy,
  cardHeldBy,
  hasWildCard,
  seatsToPass,
  turnOf,
  unlessAwaited,
} from './play.ts';
import type { NoPass, NoPassDraft, NoPassPlay, NoPassState, Phrase } from './types.ts';

const SAY_IT_ALOUD = wrongPhase('In a spoken game, say your guess aloud.');
const SERVICE_JUDGES = wrongPhase('In this game the service judges the guesses.');
const WILD_CARD_USED = wrongPhase('You have already used your wild card.');

/** Longer than a table would argue over whether an answer counts. */
const SILENT_HOLDER_MS = 3 * 60 * 1000;

interface Question {
  readonly guesserSeat: number;
  readonly holderSeat: number;
  readonly authorSeat: number;
  readonly position: number;
  readonly card: readonly PhraseFacts[];
}

function holderOf(play: NoPassPlay): number {
  const { askedSeat } = turnOf(play);
  if (askedSeat === null) throw new Error('Nobody has been picked.');
  return askedSeat;
}

function questionOf(play: NoPassPlay): Question {
  const { guesserSeat, askedPosition: position } = turnOf(play);
  if (position === null) throw new Error('No position has been asked for.');
  const holderSeat = holderOf(play);
  const authorSeat = authorHeldBy(play, holderSeat);
  return { guesserSeat, holderSeat, authorSeat, position, card: cardHeldBy(play, holderSeat) };
}

function waitForChoice(draft: NoPassDraft, phase: 'PICKING' | 'ASKING', seat: number): void {
  const ms = timerMs(draft.state.settings.turnSeconds);
  draft.wait({
    phase,
    seats: [seat],
    ms: isAway(draft.state, seat) ? Math.min(AWAY_WAIT_MS, ms ?? Infinity) : ms,
  });
}

export function startTurn(draft: NoPassDraft, seat: number): void {
  draft.emit({ type: 'GuessingStarted', seat });
  waitForChoice(draft, 'PICKING', seat);
}

function winIfNobodyIsLeft(draft: NoPassDraft): boolean {
  const turn = turnOf(draft.play);
  if (seatsToPass(draft.state, turn).length > 0) return false;
  draft.note({ endsTurn: true });
  draft.finish(turn.guesserSeat);
  return true;
}

function pickPlayer(draft: NoPassDraft, holderSeat: number, isAutomatic: boolean): void {
  const seat = turnOf(draft.play).guesserSeat;
  const authorSeat = authorHeldBy(draft.play, holderSeat);
  draft.emit({ type: 'PlayerPicked', seat, holderSeat, authorSeat, isAutomatic });
  waitForChoice(draft, 'ASKING', holderSeat);
}

function askPosition(draft: NoPassDraft, position: number, isAutomatic: boolean): void {
  const { guesserSeat } = turnOf(draft.play);
  const seat = holderOf(draft.play);
  const authorSeat = authorHeldBy(draft.play, seat);
  draft.emit({ type: 'PositionAsked', seat, guesserSeat, authorSeat, position, isAutomatic });

  const { spoken, guessSeconds, verdictSeconds } = draft.state.settings;
  const ms = timerMs(guessSeconds);
  if (!spoken) return draft.wait({ phase: 'GUESSING', seats: [guesserSeat], ms });
  // The countdown of a spoken guess decides nothing, but an absent holder must not hold up the table.
  const verdictMs = timerMs(verdictSeconds);
  const graceMs = verdictMs === null || isAway(draft.state, seat) ? verdictMs : SILENT_HOLDER_MS;
  draft.wait({ phase: 'GUESSING', seats: [seat], ms, graceMs });
}

function recordGuess(
  draft: NoPassDraft,
  guess: { phrase?: Phrase; wasCorrect: boolean; wasTooLate?: boolean },
): void {
  const { guesserSeat, holderSeat, authorSeat, position, card } = questionOf(draft.play);
  draft.emit({
    type: 'PhraseGuessed',
    seat: guesserSeat,
    holderSeat,
    authorSeat,
    position,
    phrase: guess.phrase ?? null,
    rightPhrase: phraseOf(itemAt(card, position - 1)),
    wasCorrect: guess.wasCorrect,
    wasTooLate: guess.wasTooLate ?? false,
  });
}

/** In a spoken game, a pass or a wild card is how the service learns that a guess was right. */
function recordRightIfSpoken(draft: NoPassDraft): void {
  if (draft.state.settings.spoken) recordGuess(draft, { wasCorrect: true });
}

export function givePass(draft: NoPassDraft, isAutomatic: boolean): void {
  const { guesserSeat, passedSeats } = turnOf(draft.play);
  const passes = passedSeats.length + 1;
  draft.emit({ type: 'PassGiven', seat: holderOf(draft.play), guesserSeat, passes, isAutomatic });
  if (!winIfNobodyIsLeft(draft)) waitForChoice(draft, 'PICKING', guesserSeat);
}

function swapCards(draft: NoPassDraft): void {
  const { guesserSeat, holderSeat, authorSeat } = questionOf(draft.play);
  draft.emit({
    type: 'CardsSwapped',
    seat: guesserSeat,
    holderSeat,
    takenAuthorSeat: authorSeat,
    givenAuthorSeat: authorHeldBy(draft.play, guesserSeat),
  });
  if (draft.endTurn()) startTurn(draft, holderSeat);
}

export function pickAtRandom(draft: NoPassDraft): void {
  const turn = turnOf(draft.play);
  draft.markAway(turn.guesserSeat);
  pickPlayer(draft, pick(draft.random, seatsToPass(draft.state, turn)), true);
}

export function askAtRandom(draft: NoPassDraft): void {
  draft.markAway(holderOf(draft.play));
  askPosition(draft, 1 + draft.random(draft.state.settings.phrasesPerCard), true);
}

function dropQuestion(draft: NoPassDraft): void {
  const seat = turnOf(draft.play).guesserSeat;
  draft.emit({ type: 'QuestionDropped', seat, holderSeat: holderOf(draft.play) });
  waitForChoice(draft, 'PICKING', seat);
}

/** No pass is given the first time, as it may be the whole room that has wandered off. */
function holderStayedSilent(draft: NoPassDraft): void {
  const seat = holderOf(draft.play);
  if (isAway(draft.state, seat)) return givePass(draft, true);
  draft.markAway(seat);
  dropQuestion(draft);
}

export function guessRanOut(draft: NoPassDraft): void {
  if (draft.state.settings.spoken) return holderStayedSilent(draft);
  recordGuess(draft, { wasCorrect: false, wasTooLate: true });
  swapCards(draft);
}

export function leftDuringTurn(draft: NoPassDraft, seat: number): void {
  const { guesserSeat, askedSeat } = turnOf(draft.play);
  if (seat === guesserSeat) {
    if (draft.endTurn()) startTurn(draft, itemAt(clockwiseAfter(draft.state, seat), 0));
  } else if (!winIfNobodyIsLeft(draft) && seat === askedSeat) {
    dropQuestion(draft);
  }
}

function unlessJudging(state: NoPassState, seat: number): Objection | null {
  const phase = state.settings.spoken ? 'GUESSING' : 'VERDICT';
  return unlessAwaited(state, seat, phase, 'Only the holder of the card gives the verdict.');
}

function checkPick({ state, play }: NoPassDraft, seat: number): void {
  const { guesserSeat, passedSeats } = turnOf(play);
  if (!isPresent(state, seat)) throw badInput('seat', `Nobody sits in seat ${seat}.`);
  if (seat === guesserSeat) throw badInput('seat', 'Pick another player, not yourself.');
  if (passedSeats.includes(seat)) {
    throw badInput('seat', `${seatName(state, seat)} has already passed you in this turn.`);
  }
}

export const GUESSING_MOVES: Omit<MoveRules<NoPass>, 'WRITE_CARD' | 'FINISH_SPEAKING'> = {
  PICK_PLAYER: {
    objection: (state, seat) => unlessAwaited(state, seat, 'PICKING', 'Only the guesser picks.'),
    apply(draft, _seat, move) {
      checkPick(draft, move.seat);
      pickPlayer(draft, move.seat, false);
    },
  },
  ASK_POSITION: {
    objection: (state, seat) =>
      unlessAwaited(state, seat, 'ASKING', 'Only the player who was picked asks.'),
    apply(draft, _seat, { position }) {
      checkRange('position', position, 1, draft.state.settings.phrasesPerCard);
      askPosition(draft, position, false);
    },
  },
  GUESS_PHRASE: {
    objection: (state, seat) =>
      state.settings.spoken
        ? SAY_IT_ALOUD
        : unlessAwaited(state, seat, 'GUESSING', 'It is not your turn to guess.'),
    apply(draft, _seat, move) {
      const { spelling, verdictSeconds } = draft.state.settings;
      const { card, position, holderSeat } = questionOf(draft.play);
      const phrase = cleanGuess(draft.state, move.phrase);
      const wasCorrect = isRightGuess(card, position, phrase, spelling);
      recordGuess(draft, { phrase, wasCorrect });
      if (!wasCorrect) swapCards(draft);
      else if (!hasWildCard(draft.play, holderSeat)) givePass(draft, false);
      else draft.wait({ phase: 'VERDICT', seats: [holderSeat], ms: timerMs(verdictSeconds) });
    },
  },
  SAY_PASS: {
    objection: unlessJudging,
    apply(draft) {
      recordRightIfSpoken(draft);
      givePass(draft, false);
    },
  },
  SAY_NO_PASS: {
    objection: (state, seat) =>
      state.settings.spoken ? unlessJudging(state, seat) : SERVICE_JUDGES,
    apply(draft) {
      recordGuess(draft, { wasCorrect: false });
      swapCards(draft);
    },
  },
  PLAY_WILD_CARD: {
    objection: (state, seat) =>
      unlessJudging(state, seat) ??
      (state.play && hasWildCard(state.play, seat) ? null : WILD_CARD_USED),
    apply(draft, seat, { replacement }) {
      const { guesserSeat, authorSeat, position, card } = questionOf(draft.play);
      const newPhrase = cleanReplacement(draft.state, card, replacement);
      recordRightIfSpoken(draft);
      draft.emit({
        type: 'WildCardPlayed',
        seat,
        guesserSeat,
        authorSeat,
        position,
        oldPhrase: phraseOf(itemAt(card, position - 1)),
        newPhrase,
        deniedWin: seatsToPass(draft.state, turnOf(draft.play)).length === 1,
      });
      swapCards(draft);
    },
  },
};
