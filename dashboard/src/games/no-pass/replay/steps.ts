import { foldSteps, type ReplayEvent, type Step } from '@/game-kit/replay/steps.ts';

export interface WrittenPhrase {
  readonly text: string;
  /** What wild cards struck out here, the earliest first. */
  readonly formerTexts: readonly string[];
}

export interface NoPassTable {
  /** By the seat of the card’s author. */
  readonly cards: readonly (readonly WrittenPhrase[])[];
  /** By seat, the author of the card that it holds. */
  readonly heldCards: readonly number[];
  readonly guesserSeat: number | null;
  readonly passedSeats: readonly number[];
  readonly wildCardSeats: readonly number[];
  readonly goneSeats: readonly number[];
  /** The card being read or asked about. */
  readonly focus: { readonly authorSeat: number; readonly position: number | null } | null;
}

export type NoPassStep = Step<NoPassTable>;

function replacePhrase(
  card: readonly WrittenPhrase[],
  position: number,
  text: string,
): WrittenPhrase[] {
  return card.map((phrase, index) =>
    index === position - 1 ? { text, formerTexts: [...phrase.formerTexts, phrase.text] } : phrase,
  );
}

function withCard(
  table: NoPassTable,
  { seat, phrases }: { seat: number; phrases: readonly { text: string }[] | null },
): NoPassTable {
  const card = (phrases ?? []).map(({ text }) => ({ text, formerTexts: [] }));
  return { ...table, cards: table.cards.with(seat, card) };
}

function evolve(table: NoPassTable, event: ReplayEvent): NoPassTable {
  switch (event.__typename) {
    case 'CardWritten':
      return withCard(table, event);
    case 'ReadingStarted':
      return (event.changedCards ?? []).reduce(withCard, table);
    case 'PhraseRead':
      return { ...table, focus: { authorSeat: event.seat, position: event.position } };
    case 'GuessingStarted':
      return { ...table, guesserSeat: event.seat, passedSeats: [], focus: null };
    case 'PlayerPicked':
      return { ...table, focus: { authorSeat: event.authorSeat, position: null } };
    case 'PositionAsked':
      return { ...table, focus: { authorSeat: event.authorSeat, position: event.position } };
    case 'PassGiven':
      return { ...table, passedSeats: [...table.passedSeats, event.seat] };
    case 'WildCardPlayed': {
      const card = replacePhrase(
        table.cards[event.authorSeat] ?? [],
        event.position,
        event.newPhrase?.text ?? '',
      );
      return {
        ...table,
        cards: table.cards.with(event.authorSeat, card),
        wildCardSeats: table.wildCardSeats.filter((seat) => seat !== event.seat),
      };
    }
    case 'CardsSwapped': {
      const heldCards = table.heldCards
        .with(event.seat, event.takenAuthorSeat)
        .with(event.holderSeat, event.givenAuthorSeat);
      return { ...table, heldCards, passedSeats: [] };
    }
    case 'PlayerLeft':
      return event.formerSeat === null
        ? table
        : { ...table, goneSeats: [...table.goneSeats, event.formerSeat] };
    case 'QuestionDropped':
    case 'GameFinished':
      return { ...table, focus: null };
    default:
      return table;
  }
}

export function noPassSteps(events: readonly ReplayEvent[], seatCount: number): NoPassStep[] {
  const seats = Array.from({ length: seatCount }, (_, seat) => seat);
  const blank = {
    cards: seats.map(() => []),
    heldCards: seats,
    guesserSeat: null,
    passedSeats: [],
    wildCardSeats: seats,
    goneSeats: [],
    focus: null,
  };
  return foldSteps<NoPassTable>(events, blank, evolve, ['WritingStarted', 'CardWritten']);
}
