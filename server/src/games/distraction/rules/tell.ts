import type { Hearing } from '../../../engine/rules/game-rules.ts';
import { seatName } from '../../../engine/rules/seats.ts';
import type { Stamp } from '../../../engine/rules/types.ts';
import { faceOf, MS_PER_NUMBER, type NumberCard } from './cards.ts';
import type { DistractionTold } from './told.ts';
import type { DistractionEvent, DistractionState, MistakeIn } from './types.ts';

type Stored<Type extends DistractionEvent['type']> = Extract<DistractionEvent, { type: Type }>;
type Teller<Type extends DistractionEvent['type']> = (
  state: DistractionState,
  event: Stored<Type>,
  hearing: Hearing,
) => DistractionTold<Type>;

const SHOW_CARD_MS = 2000;
const SHOW_TURNED_UP_MS = 4000;
const LINGER_MS = 1000;
const MS_PER_CHARACTER = 50;
const LONGEST_ANSWER_MS = 8000;
const MISTAKE_WORDS: Record<MistakeIn, string> = {
  RECITATION: 'in the first recitation',
  PROOF: 'in the proof',
  BOTH: 'both times',
};
const NAME_LIST = new Intl.ListFormat('en-GB');

/** Half a second for each number, and a second more for the last. It fits the shortest window. */
function showNumbersMs(numbers: readonly number[]): number {
  return numbers.length * MS_PER_NUMBER + LINGER_MS;
}

function describeCard({ number, isOrange }: NumberCard): string {
  if (isOrange) return `an orange ${number}`;
  return number === 8 ? 'an 8' : `a ${number}`;
}

function namesOf(state: DistractionState, seats: readonly number[]): string {
  return NAME_LIST.format(seats.map((seat) => seatName(state, seat)));
}

/** For an event that says only who it is about. */
function about<Type extends string>(sentence: (name: string) => string) {
  return (state: DistractionState, { type, seat }: { type: Type; seat: number }) => {
    return { type, text: sentence(seatName(state, seat)), showForMs: null, seat };
  };
}

function between<Type extends string>(sentence: (challenger: string, reciter: string) => string) {
  return (
    state: DistractionState,
    event: { type: Type; challengerSeat: number; challengedSeat: number },
  ) => {
    const { type, challengerSeat, challengedSeat } = event;
    const text = sentence(seatName(state, challengerSeat), seatName(state, challengedSeat));
    return { type, text, showForMs: null, challengerSeat, challengedSeat };
  };
}

function describeVerdict(
  state: DistractionState,
  event: Stored<'ChallengeSettled'>,
  mayHear: boolean,
): string {
  const reciter = seatName(state, event.challengedSeat);
  const loss = event.hand ? 'takes the pile' : 'loses';
  if (event.verdict === 'TIME_OUT') return `${reciter} ran out of time and ${loss}.`;
  if (event.firstMistake === null) {
    return `${reciter} was right, so ${seatName(state, event.loserSeat)} ${loss}.`;
  }
  const where = mayHear ? ` at card ${event.firstMistake}` : '';
  const when = event.mistakeIn ? ` ${MISTAKE_WORDS[event.mistakeIn]}` : '';
  return `${reciter} went wrong${where}${when} and ${loss}.`;
}

const TELLERS: { readonly [Type in DistractionEvent['type']]: Teller<Type> } = {
  DeckChosen: (_state, { type, name, others = [] }) => {
    const names = NAME_LIST.format([name, ...others.map((other) => other.name)]);
    return { type, text: `The distractions come from ${names}.`, showForMs: null, deckName: name };
  },
  CardsDealt(state, { type, seat, hands, turnedUp, isRedeal = false }, { mayHear, isRevealed }) {
    const highest = mayHear ? turnedUp.findLast((card) => card.seat === seat) : undefined;
    const why = highest ? ` turned up the highest card, ${highest.number}, and` : '';
    const dealt = isRedeal ? 'dealt afresh, and the pile starts again' : 'dealt';
    return {
      type,
      text: `The cards are ${dealt}. ${seatName(state, seat)}${why} starts.`,
      showForMs: highest ? SHOW_TURNED_UP_MS : null,
      seat,
      isRedeal,
      handSizes: hands.map((hand) => hand.length),
      turnedUp: mayHear ? turnedUp : null,
      hands: isRevealed ? hands.map((hand) => hand.toReversed().map(faceOf)) : null,
    };
  },
  TurnStarted: about((name) => `${name} is next to draw.`),
  TurnSkipped: about((name) => `${name} is away, and misses a turn.`),
  CardDrawn(state, { type, seat, card, handSize, pileSize, isAutomatic = false }, { mayHear }) {
    const face = mayHear ? faceOf(card) : null;
    const drew = isAutomatic ? 'ran out of time and was made to draw' : 'drew';
    return {
      type,
      text: `${seatName(state, seat)} ${drew} ${face ? describeCard(face) : 'a card'}.`,
      showForMs: face && SHOW_CARD_MS,
      seat,
      card: face,
      handSize,
      pileSize,
      isAutomatic,
    };
  },
  PromptsReshuffled: (_state, { type, color }) => {
    const text = `The distractions ran out and were shuffled. Now they are ${color.toLowerCase()}.`;
    return { type, text, showForMs: null, color };
  },
  PromptDrawn: (state, { type, seat, prompt, language = null }) => {
    const text = `A distraction for ${seatName(state, seat)}: ${prompt}`;
    return { type, text, showForMs: null, seat, prompt, language };
  },
  PromptSwapped: about((name) => `The distraction for ${name} is swapped for another.`),
  PromptAnswered(state, { type, seat, answer: said, isAutomatic = false }, { mayHear }) {
    const answer = mayHear ? said : null;
    const silent = isAutomatic ? 'ran out of time for' : 'dealt with';
    const did = answer === null ? `${silent} the distraction.` : `answered: ${answer}`;
    const readingMs = SHOW_CARD_MS + (answer?.length ?? 0) * MS_PER_CHARACTER;
    return {
      type,
      text: `${seatName(state, seat)} ${did}`,
      showForMs: answer === null ? null : Math.min(readingMs, LONGEST_ANSWER_MS),
      seat,
      answer,
      isAutomatic,
    };
  },
  NumbersRecited(state, { type, seat, numbers, truth, isProof = false }, { mayHear, isRevealed }) {
    const what = mayHear ? numbers.join(', ') : 'the pile';
    return {
      type,
      text: `${seatName(state, seat)} recited ${what}${isProof ? ' as proof' : ''}.`,
      showForMs: mayHear ? showNumbersMs(numbers) : null,
      seat,
      numbers: mayHear ? numbers : null,
      isProof,
      wasCorrect: isRevealed ? truth === undefined : null,
      truePile: isRevealed ? (truth ?? numbers) : null,
    };
  },
  RecitedAloud: (state, { type, seat, pile }, { isRevealed }) => {
    const text = `${seatName(state, seat)} recited the pile aloud.`;
    return { type, text, showForMs: null, seat, truePile: isRevealed ? pile : null };
  },
  ChallengeWaived: about((name) => `${name} lets it go.`),
  RecitationStood: about((name) => `The recitation by ${name} stands.`),
  ChallengeCalled: between((challenger, reciter) => `${challenger} challenges ${reciter}!`),
  ChallengeLapsed: between(
    (challenger, reciter) => `The challenge between ${challenger} and ${reciter} is off.`,
  ),
  ChallengeSettled(state, event, { mayHear, isRevealed }) {
    const { type, verdict, challengedSeat, loserSeat, pile, firstMistake, hand } = event;
    const turnedOver = mayHear ? `The pile was ${pile.join(', ')}. ` : '';
    return {
      type,
      text: turnedOver + describeVerdict(state, event, mayHear),
      showForMs: mayHear ? showNumbersMs(pile) : null,
      verdict,
      challengerSeat: verdict === 'CHALLENGE' ? event.challengerSeat : null,
      challengedSeat,
      loserSeat,
      pile: mayHear ? pile : null,
      pileSize: pile.length,
      firstMistake,
      mistakeIn: event.mistakeIn ?? null,
      handSize: hand?.length ?? 0,
      hand: isRevealed ? (hand ?? []).toReversed().map(faceOf) : null,
    };
  },
  PlayerWentOut: about((name) => `${name} is out of cards!`),
  PlayerCameBackIn: about((name) => `${name} has cards again.`),
  LastLapStarted: (_state, { type, owedSeats }) => {
    const text = 'Last lap: everyone else gets one more turn.';
    return { type, text, showForMs: null, owedSeats };
  },
  LastLapCancelled: (_state, { type }) => {
    return { type, text: 'Nobody is out any more, so the last lap is off.', showForMs: null };
  },
  TieBreakerStarted: (state, { type, tieBreakerSeats }) => {
    const text = `${namesOf(state, tieBreakerSeats)} play a tie-breaker.`;
    return { type, text, showForMs: null, tieBreakerSeats };
  },
  PlayerEliminated: about((name) => `${name} is eliminated.`),
  HandSetAside: about((name) => `The cards that ${name} held are set aside.`),
};

export function tell(
  state: DistractionState,
  event: DistractionEvent,
  hearing: Hearing,
): DistractionTold {
  return (TELLERS[event.type] as Teller<DistractionEvent['type']>)(state, event, hearing);
}

/** A recitation goes when its window closes, and a typed answer with it, as it could hold the pile. */
export function hasFaded(
  { play, wait }: DistractionState,
  { type, seq }: DistractionEvent & Stamp,
): boolean {
  if (type !== 'NumbersRecited' && type !== 'PromptAnswered') return false;
  const isThisTurn = play !== null && seq > play.turnSeq;
  return !isThisTurn || wait?.phase === 'PROVING';
}
