import type { MoveRules } from '../../../engine/rules/game-rules.ts';
import { wrongPhase } from '../../../engine/rules/table-move.ts';
import { badInput, type Objection } from '../../../support/refusal.ts';
import { cleanText, MAX_PROMPT_LENGTH } from '../../../support/text.ts';
import { PACK_SIZE } from './cards.ts';
import { hasSwapped, swapPrompt } from './prompts.ts';
import { answerPrompt, challenge, drawCard, recite, reciteAloud, waive } from './steps.ts';
import type { Distraction, DistractionState } from './types.ts';

function notYourTurn(message: string): Objection {
  return { code: 'NOT_YOUR_TURN', message };
}

const NOT_YOUR_TURN = notYourTurn('It is not your turn.');
const OWN_RECITATION = notYourTurn('That recitation is your own.');
const HAS_WAIVED = notYourTurn('You have already let this recitation go.');
const NOT_IN_TIE_BREAKER = notYourTurn('Only those still in the tie-breaker may challenge.');
const NO_DRAW = wrongPhase('It is not the time to draw a card.');
const NO_PROMPT = wrongPhase('There is no distraction to answer.');
const NO_PROMPT_TO_SWAP = wrongPhase('There is no distraction to swap.');
const HAS_SWAPPED = wrongPhase('A distraction can be swapped only once in a turn.');
const NO_RECITATION = wrongPhase('It is not the time to recite.');
const SAY_IT_ALOUD = wrongPhase('In a spoken game, recite aloud and then finish speaking.');
const NOT_SPOKEN = wrongPhase('This game is not spoken, so enter the numbers.');
const NO_WINDOW = wrongPhase('There is no recitation to challenge now.');
const TOO_LATE: Objection = {
  code: 'CHALLENGE_TOO_LATE',
  message: 'It is too late to challenge that recitation.',
};

function unlessOnTurn(state: DistractionState, seat: number): Objection | null {
  return state.play?.turnSeat === seat ? null : NOT_YOUR_TURN;
}

function unlessRival({ play }: DistractionState, seat: number): Objection | null {
  if (!play || seat === play.turnSeat) return OWN_RECITATION;
  if (play.stage === 'TIE_BREAKER' && !play.tieBreakerSeats.includes(seat)) {
    return NOT_IN_TIE_BREAKER;
  }
  return play.waivedSeats.includes(seat) ? HAS_WAIVED : null;
}

/** The pile's length plays no part: a recitation of the wrong length is a bluff like any other. */
function checkNumbers(numbers: readonly number[]): readonly number[] {
  if (numbers.length < 1 || numbers.length > PACK_SIZE) {
    throw badInput('numbers', `Recite from 1 to ${PACK_SIZE} numbers, not ${numbers.length}.`);
  }
  const stray = numbers.find((number) => !Number.isInteger(number) || number < 1 || number > 9);
  if (stray !== undefined) {
    throw badInput('numbers', `The cards are numbered from 1 to 9, so there is no ${stray}.`);
  }
  return numbers;
}

export const DISTRACTION_MOVES: MoveRules<Distraction> = {
  DRAW_CARD: {
    objection: (state, seat) =>
      state.wait?.phase === 'DRAWING' ? unlessOnTurn(state, seat) : NO_DRAW,
    apply: (draft) => drawCard(draft),
  },
  ANSWER_DISTRACTION: {
    objection: (state, seat) =>
      state.wait?.phase === 'DISTRACTED' ? unlessOnTurn(state, seat) : NO_PROMPT,
    apply(draft, _seat, { answer }) {
      const limits = { maxLength: MAX_PROMPT_LENGTH, mayBeEmpty: true };
      answerPrompt(draft, cleanText('answer', answer ?? '', limits) || null);
    },
  },
  SWAP_PROMPT: {
    hostActsFor: ({ play }) => play?.turnSeat,
    objection(state, seat) {
      if (state.wait?.phase !== 'DISTRACTED' || !state.play) return NO_PROMPT_TO_SWAP;
      return unlessOnTurn(state, seat) ?? (hasSwapped(state.play) ? HAS_SWAPPED : null);
    },
    apply: swapPrompt,
  },
  RECITE: {
    objection(state, seat) {
      if (state.wait?.phase === 'PROVING') return unlessOnTurn(state, seat);
      if (state.wait?.phase !== 'RECITING') return NO_RECITATION;
      return state.settings.spoken ? SAY_IT_ALOUD : unlessOnTurn(state, seat);
    },
    apply: (draft, _seat, { numbers }) => recite(draft, checkNumbers(numbers)),
  },
  FINISH_SPEAKING: {
    objection(state, seat) {
      if (!state.settings.spoken) return NOT_SPOKEN;
      return state.wait?.phase === 'RECITING' ? unlessOnTurn(state, seat) : NO_RECITATION;
    },
    apply: reciteAloud,
  },
  CHALLENGE: {
    whenStale: TOO_LATE,
    objection(state, seat) {
      if (state.wait?.phase === 'CHALLENGE_WINDOW') return unlessRival(state, seat);
      return state.play?.recitation && state.seats.length > 1 ? TOO_LATE : NO_WINDOW;
    },
    apply: challenge,
  },
  WAIVE_CHALLENGE: {
    objection: (state, seat) =>
      state.wait?.phase === 'CHALLENGE_WINDOW' ? unlessRival(state, seat) : NO_WINDOW,
    apply: waive,
  },
};
