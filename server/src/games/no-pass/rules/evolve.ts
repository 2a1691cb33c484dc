import { itemAt } from '../../../support/random.ts';
import type { PhraseFacts } from './facts.ts';
import { turnOf } from './play.ts';
import type {
  CompletedCard,
  NoPassEvent,
  NoPassEventOf,
  NoPassPlay,
  NoPassState,
  Phrase,
} from './types.ts';

const NO_QUESTION = { askedSeat: null, askedPosition: null };

function changeAt<T>(items: readonly T[], index: number, change: (item: T) => T): T[] {
  return items.with(index, change(itemAt(items, index)));
}

function addAt(counts: readonly number[], index: number, amount: number): number[] {
  return changeAt(counts, index, (count) => count + amount);
}

function unasked(
  phrase: Phrase,
  place: Pick<PhraseFacts, 'authorSeat' | 'cardSeat' | 'position' | 'origin'>,
): PhraseFacts {
  return { ...phrase, ...place, timesAsked: 0, timesMissed: 0 };
}

function blankPlay({ seats, settings }: NoPassState): NoPassPlay {
  const zeros = Array.from({ length: settings.phrasesPerCard }, () => 0);
  return {
    cards: seats.map(() => []),
    heldCards: seats.map((_seat, index) => index),
    reading: null,
    turn: null,
    records: seats.map(() => ({
      guessesByPosition: zeros,
      rightByPosition: zeros,
      bestRun: 0,
      usedWildCard: false,
    })),
    replacedPhrases: [],
    deniedWins: [],
  };
}

function newCard(seat: number, { phrases, filledPositions }: CompletedCard): PhraseFacts[] {
  return phrases.map((phrase, index) => {
    const position = index + 1;
    const origin = filledPositions.includes(position) ? 'WORD_LIST' : 'WRITTEN';
    return unasked(phrase, { authorSeat: seat, cardSeat: seat, position, origin });
  });
}

function cardWritten(play: NoPassPlay, event: NoPassEventOf<'CardWritten'>): Partial<NoPassPlay> {
  const { seat, phrases, isAutomatic } = event;
  const { filledPositions = isAutomatic ? phrases.map((_phrase, index) => index + 1) : [] } = event;
  return { cards: play.cards.with(seat, newCard(seat, { phrases, filledPositions })) };
}

function pensDown(play: NoPassPlay, event: NoPassEventOf<'ReadingStarted'>): Partial<NoPassPlay> {
  const cards = [...play.cards];
  for (const card of event.changedCards ?? []) cards[card.seat] = newCard(card.seat, card);
  return { cards };
}

function guessed(play: NoPassPlay, event: NoPassEventOf<'PhraseGuessed'>): Partial<NoPassPlay> {
  const index = event.position - 1;
  return {
    cards: changeAt(play.cards, event.authorSeat, (card) =>
      changeAt(card, index, (phrase) => ({
        ...phrase,
        timesAsked: phrase.timesAsked + 1,
        timesMissed: phrase.timesMissed + Number(!event.wasCorrect),
      })),
    ),
    records: changeAt(play.records, event.seat, (record) => ({
      ...record,
      guessesByPosition: addAt(record.guessesByPosition, index, 1),
      rightByPosition: addAt(record.rightByPosition, index, Number(event.wasCorrect)),
    })),
  };
}

function passGiven(play: NoPassPlay, event: NoPassEventOf<'PassGiven'>): Partial<NoPassPlay> {
  const turn = turnOf(play);
  return {
    turn: { ...turn, ...NO_QUESTION, passedSeats: [...turn.passedSeats, event.seat] },
    records: changeAt(play.records, event.guesserSeat, (record) => ({
      ...record,
      bestRun: Math.max(record.bestRun, event.passes),
    })),
  };
}

function wildCard(play: NoPassPlay, event: NoPassEventOf<'WildCardPlayed'>): Partial<NoPassPlay> {
  const { seat, guesserSeat, authorSeat: cardSeat, position, newPhrase } = event;
  const card = itemAt(play.cards, cardSeat);
  const phrase = unasked(newPhrase, { authorSeat: seat, cardSeat, position, origin: 'WILD_CARD' });
  return {
    cards: play.cards.with(cardSeat, card.with(position - 1, phrase)),
    replacedPhrases: [...play.replacedPhrases, itemAt(card, position - 1)],
    records: changeAt(play.records, seat, (record) => ({ ...record, usedWildCard: true })),
    deniedWins: event.deniedWin ? [...play.deniedWins, { seat, guesserSeat }] : play.deniedWins,
  };
}

function changeOf(play: NoPassPlay, event: NoPassEvent): Partial<NoPassPlay> {
  switch (event.type) {
    case 'WritingStarted':
      return {};
    case 'ReadingStarted':
      return pensDown(play, event);
    case 'CardWritten':
      return cardWritten(play, event);
    case 'PhraseRead':
      return { reading: { seat: event.seat, position: event.position } };
    case 'GuessingStarted':
      return { reading: null, turn: { guesserSeat: event.seat, passedSeats: [], ...NO_QUESTION } };
    case 'PlayerPicked':
      return { turn: { ...turnOf(play), askedSeat: event.holderSeat } };
    case 'PositionAsked':
      return { turn: { ...turnOf(play), askedPosition: event.position } };
    case 'QuestionDropped':
      return { turn: { ...turnOf(play), ...NO_QUESTION } };
    case 'PhraseGuessed':
      return guessed(play, event);
    case 'PassGiven':
      return passGiven(play, event);
    case 'WildCardPlayed':
      return wildCard(play, event);
    case 'CardsSwapped':
      return {
        turn: null,
        heldCards: play.heldCards
          .with(event.seat, event.takenAuthorSeat)
          .with(event.holderSeat, event.givenAuthorSeat),
      };
  }
}

export function evolve(state: NoPassState, event: NoPassEvent): NoPassPlay {
  const play = state.play ?? blankPlay(state);
  return { ...play, ...changeOf(play, event) };
}
