import type { Hearing } from '../../../engine/rules/game-rules.ts';
import { seatName } from '../../../engine/rules/seats.ts';
import { counted } from '../../../support/text.ts';
import type { NoPassEvent, NoPassEventOf, NoPassState, NoPassTold, PhraseView } from './types.ts';
import { viewPhrase } from './wording.ts';

// Fixed, as a time that grew with the words would give away their length.
const GUESS_SHOWN_MS = 4000;
const WILD_CARD_SHOWN_MS = 8000;

function quoted(phrase: PhraseView): string {
  return `“${phrase.text}”`;
}

function tellCard(
  state: NoPassState,
  { type, seat, phrases, isAutomatic, filledPositions }: NoPassEventOf<'CardWritten'>,
  { isRevealed }: Hearing,
): NoPassTold {
  const name = seatName(state, seat);
  // The same words however much was typed, as that is the author's secret.
  const unsent = filledPositions
    ? `${name}'s card is taken as it stands, with any gaps filled in.`
    : `A card was written for ${name}.`;
  return {
    type,
    text: isAutomatic ? unsent : `${name} has written a card.`,
    showForMs: null,
    seat,
    isAutomatic,
    phrases: isRevealed ? phrases.map((phrase) => viewPhrase(state, phrase)) : null,
  };
}

function tellPensDown(
  state: NoPassState,
  { type, changedCards = [] }: NoPassEventOf<'ReadingStarted'>,
  { isRevealed }: Hearing,
): NoPassTold {
  return {
    type,
    text: 'Pens down. Listen closely.',
    showForMs: null,
    changedCards: isRevealed
      ? changedCards.map(({ seat, phrases }) => ({
          seat,
          phrases: phrases.map((phrase) => viewPhrase(state, phrase)),
        }))
      : null,
  };
}

function tellReading(
  state: NoPassState,
  event: NoPassEventOf<'PhraseRead'>,
  { mayHear, isRevealed }: Hearing,
): NoPassTold {
  const { type, seat, position } = event;
  const { spoken, readSeconds } = state.settings;
  const phrase = isRevealed || (mayHear && !spoken) ? viewPhrase(state, event.phrase) : null;
  return {
    type,
    text: `${seatName(state, seat)} reads phrase ${position}${phrase ? `: ${quoted(phrase)}` : ''}.`,
    showForMs: phrase && readSeconds * 1000,
    seat,
    position,
    phrase,
  };
}

function tellGuess(
  state: NoPassState,
  event: NoPassEventOf<'PhraseGuessed'>,
  { mayHear, isRevealed }: Hearing,
): NoPassTold {
  const { type, seat, holderSeat, authorSeat, position, wasCorrect, wasTooLate } = event;
  const phrase = mayHear && event.phrase ? viewPhrase(state, event.phrase) : null;
  const rightPhrase = isRevealed ? viewPhrase(state, event.rightPhrase) : null;
  const name = seatName(state, seat);
  const guess = wasTooLate
    ? `${name} runs out of time.`
    : `${name} ${phrase ? `guesses ${quoted(phrase)}` : 'answers'}, which is ${wasCorrect ? 'right' : 'wrong'}.`;
  return {
    type,
    text: rightPhrase && !wasCorrect ? `${guess} It was ${quoted(rightPhrase)}.` : guess,
    showForMs: phrase && GUESS_SHOWN_MS,
    seat,
    holderSeat,
    authorSeat,
    position,
    phrase,
    rightPhrase,
    wasCorrect,
    wasTooLate,
  };
}

function tellWildCard(
  state: NoPassState,
  event: NoPassEventOf<'WildCardPlayed'>,
  { mayHear }: Hearing,
): NoPassTold {
  const { type, seat, guesserSeat, authorSeat, position, deniedWin } = event;
  const oldPhrase = mayHear ? viewPhrase(state, event.oldPhrase) : null;
  const newPhrase = mayHear ? viewPhrase(state, event.newPhrase) : null;
  const change = oldPhrase && newPhrase ? `: ${quoted(oldPhrase)} is now ${quoted(newPhrase)}` : '';
  return {
    type,
    text: `${seatName(state, seat)} plays a wild card on phrase ${position} of ${seatName(state, authorSeat)}'s card${change}.`,
    showForMs: newPhrase && WILD_CARD_SHOWN_MS,
    seat,
    guesserSeat,
    authorSeat,
    position,
    oldPhrase,
    newPhrase,
    deniedWin,
  };
}

export function tell(state: NoPassState, event: NoPassEvent, hearing: Hearing): NoPassTold {
  const name = (seat: number): string => seatName(state, seat);
  const showForMs = null;
  switch (event.type) {
    case 'WritingStarted': {
      const phrases = counted(state.settings.phrasesPerCard, 'phrase', 'phrases');
      return { type: event.type, text: `Everyone writes a card of ${phrases}.`, showForMs };
    }
    case 'CardWritten':
      return tellCard(state, event, hearing);
    case 'ReadingStarted':
      return tellPensDown(state, event, hearing);
    case 'PhraseRead':
      return tellReading(state, event, hearing);
    case 'GuessingStarted': {
      const { type, seat } = event;
      return { type, text: `${name(seat)} is the guesser.`, showForMs, seat };
    }
    case 'PlayerPicked': {
      const { type, seat, holderSeat, authorSeat, isAutomatic } = event;
      const text = isAutomatic
        ? `${name(holderSeat)} is picked at random for ${name(seat)}.`
        : `${name(seat)} picks ${name(holderSeat)}.`;
      return { type, text, showForMs, seat, holderSeat, authorSeat, isAutomatic };
    }
    case 'PositionAsked': {
      const { type, seat, guesserSeat, authorSeat, position, isAutomatic } = event;
      const wanted = `phrase ${position} of ${name(authorSeat)}'s card`;
      const text = isAutomatic
        ? `${name(guesserSeat)} is asked for ${wanted}, chosen at random.`
        : `${name(seat)} asks ${name(guesserSeat)} for ${wanted}.`;
      return { type, text, showForMs, seat, guesserSeat, authorSeat, position, isAutomatic };
    }
    case 'QuestionDropped': {
      const { type, seat, holderSeat } = event;
      const text = `${name(holderSeat)} is not there, so ${name(seat)} picks again.`;
      return { type, text, showForMs, seat, holderSeat };
    }
    case 'PhraseGuessed':
      return tellGuess(state, event, hearing);
    case 'PassGiven': {
      const { type, seat, guesserSeat, passes, isAutomatic } = event;
      const pass = isAutomatic ? 'lets the time run out, which is a pass' : 'says “Pass”';
      const text = `${name(seat)} ${pass}. That makes ${passes} for ${name(guesserSeat)}.`;
      return { type, text, showForMs, seat, guesserSeat, passes, isAutomatic };
    }
    case 'WildCardPlayed':
      return tellWildCard(state, event, hearing);
    case 'CardsSwapped': {
      const { type, seat, holderSeat, takenAuthorSeat, givenAuthorSeat } = event;
      const text = `No pass! ${name(seat)} and ${name(holderSeat)} swap cards.`;
      return { type, text, showForMs, seat, holderSeat, takenAuthorSeat, givenAuthorSeat };
    }
  }
}
