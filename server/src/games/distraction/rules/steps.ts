import { type Draft, timerMs } from '../../../engine/rules/draft.ts';
import { isAway, isPresent, presentSeats } from '../../../engine/rules/seats.ts';
import { itemAt, shuffled } from '../../../support/random.ts';
import { firstMistakeIn, isOrange, MS_PER_NUMBER, numberOf } from './cards.ts';
import { drawPrompt } from './prompts.ts';
import { cancelLapIfNobodyIsOut, endTurn } from './turns.ts';
import type { Distraction, DistractionPhase, MistakeIn, Verdict } from './types.ts';

type Turn = Draft<Distraction>;

/** Marks a step that the clock took for the player. */
type Automatic = { readonly isAutomatic?: true };
const AUTOMATIC: Automatic = { isAutomatic: true };

function waitForPlayer(draft: Turn, phase: DistractionPhase): void {
  const ms = timerMs(draft.state.settings.turnSeconds);
  draft.wait({ phase, seats: [draft.play.turnSeat], ms });
}

export function drawCard(draft: Turn, automatic?: Automatic): void {
  const { turnSeat: seat, hands, pile } = draft.play;
  const hand = itemAt(hands, seat);
  const handSize = hand.length - 1;
  const card = itemAt(hand, handSize);
  draft.emit({ type: 'CardDrawn', seat, card, handSize, pileSize: pile.length + 1, ...automatic });
  if (isOrange(card)) drawPrompt(draft, seat);
  waitForPlayer(draft, isOrange(card) ? 'DISTRACTED' : 'RECITING');
}

export function answerPrompt(draft: Turn, answer: string | null, automatic?: Automatic): void {
  draft.emit({ type: 'PromptAnswered', seat: draft.play.turnSeat, answer, ...automatic });
  waitForPlayer(draft, 'RECITING');
}

export function letRecitationStand(draft: Turn): void {
  draft.emit({ type: 'RecitationStood', seat: draft.play.turnSeat });
  endTurn(draft);
}

function openWindow(draft: Turn, numbersRecited: number): void {
  const { state, play } = draft;
  const rivals = play.stage === 'TIE_BREAKER' ? play.tieBreakerSeats : presentSeats(state);
  const seats = rivals.filter((seat) => seat !== play.turnSeat && !isAway(state, seat));
  if (seats.length === 0) return letRecitationStand(draft);
  const ms = timerMs(state.settings.challengeSeconds, numbersRecited * MS_PER_NUMBER);
  draft.wait({ phase: 'CHALLENGE_WINDOW', seats, ms });
}

function findMistake(
  pile: readonly number[],
  recitation: readonly number[] | null | undefined,
  proof: readonly number[] | undefined,
): { firstMistake: number | null; mistakeIn?: MistakeIn } {
  const inRecitation = (recitation && firstMistakeIn(recitation, pile)) ?? Infinity;
  const inProof = (proof && firstMistakeIn(proof, pile)) ?? Infinity;
  const firstMistake = Math.min(inRecitation, inProof);
  if (firstMistake === Infinity) return { firstMistake: null };
  if (!recitation || !proof) return { firstMistake };
  if (inRecitation === inProof) return { firstMistake, mistakeIn: 'BOTH' };
  return { firstMistake, mistakeIn: inRecitation < inProof ? 'RECITATION' : 'PROOF' };
}

/** Turns the pile over, and judges this turn's recitation and the proof, where each was given. */
function settle(draft: Turn, verdict: Verdict, proof?: readonly number[]): void {
  const { turnSeat, challengerSeat, recitation, hands, pile: cards, stage } = draft.play;
  const pile = cards.map(numberOf);
  const mistake = findMistake(pile, recitation?.numbers, proof);
  const isProved = verdict === 'CHALLENGE' && mistake.firstMistake === null;
  const loserSeat = (isProved ? challengerSeat : null) ?? turnSeat;
  const hand =
    stage === 'TIE_BREAKER'
      ? null
      : shuffled(draft.random, [...itemAt(hands, loserSeat), ...cards]);
  draft.emit({
    type: 'ChallengeSettled',
    verdict,
    challengerSeat,
    challengedSeat: turnSeat,
    loserSeat,
    pile,
    ...mistake,
    hand,
  });
  if (verdict === 'TIME_OUT') draft.markAway(turnSeat);
  endTurn(draft, { loser: loserSeat, loserStarts: verdict !== 'TIME_OUT' });
}

export function recite(draft: Turn, numbers: readonly number[]): void {
  const isProof = draft.state.wait?.phase === 'PROVING';
  const pile = draft.play.pile.map(numberOf);
  const isRight = firstMistakeIn(numbers, pile) === null;
  draft.emit({
    type: 'NumbersRecited',
    seat: draft.play.turnSeat,
    numbers,
    ...(!isRight && { truth: pile }),
    ...(isProof && { isProof }),
  });
  if (isProof) settle(draft, 'CHALLENGE', numbers);
  else if (draft.state.seats.length === 1 && !isRight) settle(draft, 'SOLO_CHECK');
  else openWindow(draft, numbers.length);
}

export function reciteAloud(draft: Turn): void {
  const { turnSeat, pile } = draft.play;
  draft.emit({ type: 'RecitedAloud', seat: turnSeat, pile: pile.map(numberOf) });
  openWindow(draft, pile.length);
}

export function challenge(draft: Turn, seat: number): void {
  draft.emit({
    type: 'ChallengeCalled',
    challengerSeat: seat,
    challengedSeat: draft.play.turnSeat,
  });
  waitForPlayer(draft, 'PROVING');
}

export function waive(draft: Turn, seat: number): void {
  draft.emit({ type: 'ChallengeWaived', seat });
  if (draft.state.wait?.seats.some((other) => other !== seat)) draft.stopWaitingFor(seat);
  else letRecitationStand(draft);
}

export function timeOut(draft: Turn): void {
  const { turnSeat } = draft.play;
  switch (draft.state.wait?.phase) {
    case 'DRAWING':
      if (!isAway(draft.state, turnSeat)) return drawCard(draft, AUTOMATIC);
      draft.emit({ type: 'TurnSkipped', seat: turnSeat });
      return endTurn(draft);
    case 'DISTRACTED':
      return answerPrompt(draft, null, AUTOMATIC);
    case 'CHALLENGE_WINDOW':
      return letRecitationStand(draft);
    default:
      return settle(draft, 'TIME_OUT');
  }
}

export function playerLeft(draft: Turn, seat: number): void {
  const { turnSeat, challengerSeat } = draft.play;
  draft.emit({ type: 'HandSetAside', seat });
  const hasLapsed = challengerSeat !== null && (seat === challengerSeat || seat === turnSeat);
  if (hasLapsed) draft.emit({ type: 'ChallengeLapsed', challengerSeat, challengedSeat: turnSeat });
  if (!isPresent(draft.state, turnSeat)) return endTurn(draft);

  cancelLapIfNobodyIsOut(draft);
  const { stage, tieBreakerSeats } = draft.play;
  if (hasLapsed || draft.state.wait?.seats.length === 0) letRecitationStand(draft);
  else if (stage === 'TIE_BREAKER' && tieBreakerSeats.length === 1) draft.finish(turnSeat);
}
