import type { PromptColor, ReplayCardFragment } from '@/generated/graphql.ts';
import { foldSteps, type ReplayEvent, type Step } from '@/game-kit/replay/steps.ts';

export type Card = ReplayCardFragment;

export interface Recitation {
  readonly seq: number;
  readonly numbers: readonly number[];
  readonly isProof: boolean;
  readonly wasCorrect: boolean;
}

/** What lies in the middle. It stays in sight after a challenge, until the next card is drawn. */
export interface Turn {
  readonly number: number;
  readonly seat: number;
  readonly pile: readonly Card[];
  readonly prompt: {
    readonly seq: number;
    readonly text: string;
    readonly color: PromptColor;
  } | null;
  readonly answer: string | null;
  readonly recitations: readonly Recitation[];
  readonly challengerSeat: number | null;
  readonly outcome: 'STOOD' | 'SETTLED' | null;
}

export interface DistractionTable {
  /** By seat, the next card to be drawn first. */
  readonly hands: readonly (readonly Card[])[];
  readonly color: PromptColor;
  readonly turn: Turn | null;
  readonly turnCount: number;
  readonly goneSeats: readonly number[];
}

export type DistractionStep = Step<DistractionTable>;

function draw(table: DistractionTable, seat: number, card: Card): DistractionTable {
  const below = table.turn && table.turn.outcome !== 'SETTLED' ? table.turn.pile : [];
  const number = table.turnCount + 1;
  return {
    ...table,
    hands: table.hands.map((hand, index) => (index === seat ? hand.slice(1) : hand)),
    turnCount: number,
    turn: {
      number,
      seat,
      pile: [...below, card],
      prompt: null,
      answer: null,
      recitations: [],
      challengerSeat: null,
      outcome: null,
    },
  };
}

function evolve(table: DistractionTable, event: ReplayEvent): DistractionTable {
  const { turn, color } = table;
  const inTurn = (change: Partial<Turn>): DistractionTable => ({
    ...table,
    turn: turn && { ...turn, ...change },
  });
  const handsWith = (seat: number, cards: readonly Card[]): DistractionTable['hands'] =>
    table.hands.map((hand, index) => (index === seat ? cards : hand));

  switch (event.__typename) {
    case 'CardsDealt':
      return { ...table, hands: event.hands ?? [], turn: null };
    case 'CardDrawn':
      return event.card ? draw(table, event.seat, event.card) : table;
    case 'PromptsReshuffled':
      return { ...table, color: event.color };
    case 'PromptDrawn':
      return inTurn({ prompt: { seq: event.seq, text: event.prompt, color } });
    case 'PromptAnswered':
      return inTurn({ answer: event.answer });
    case 'NumbersRecited': {
      const { seq, numbers, isProof, wasCorrect } = event;
      const recitation = { seq, numbers: numbers ?? [], isProof, wasCorrect: wasCorrect === true };
      return inTurn({ recitations: [...(turn?.recitations ?? []), recitation] });
    }
    case 'RecitationStood':
      return inTurn({ outcome: 'STOOD' });
    case 'ChallengeCalled':
      return inTurn({ challengerSeat: event.challengerSeat });
    case 'ChallengeSettled':
      return {
        ...inTurn({ outcome: 'SETTLED' }),
        hands: handsWith(event.loserSeat, event.hand ?? []),
      };
    case 'PlayerEliminated':
    case 'HandSetAside':
      return {
        ...table,
        hands: handsWith(event.seat, []),
        goneSeats: [...table.goneSeats, event.seat],
      };
    default:
      return table;
  }
}

export function distractionSteps(
  events: readonly ReplayEvent[],
  color: PromptColor,
): DistractionStep[] {
  const blank = { hands: [], color, turn: null, turnCount: 0, goneSeats: [] };
  return foldSteps(events, blank, evolve, ['DeckChosen', 'TurnStarted', 'ChallengeWaived']);
}

export interface PlayedTurn extends Turn {
  /** By seat, once the turn was over. */
  readonly handSizes: readonly number[];
}

/** Each turn as it ended. */
export function playedTurns(steps: readonly DistractionStep[]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  for (const { table } of steps) {
    if (table.turn)
      turns[table.turn.number - 1] = {
        ...table.turn,
        handSizes: table.hands.map((hand) => hand.length),
      };
  }
  return turns;
}

/** A wrong recitation that stood. */
export function isBluff({ outcome, recitations }: Turn): boolean {
  return outcome === 'STOOD' && recitations.some((recitation) => !recitation.wasCorrect);
}
