import { seatName } from '../../../engine/rules/seats.ts';
import { sum } from '../../../support/collections.ts';
import { counted } from '../../../support/text.ts';
import type { NoPassFacts, NoPassHighlights, PhraseFacts, SeatFacts } from './facts.ts';
import type { NoPassState, PhraseRecordView, SummaryView } from './types.ts';
import { viewPhrase } from './wording.ts';

function mostStumping(phrases: readonly PhraseFacts[]): PhraseFacts | null {
  const missed = phrases.filter((phrase) => phrase.timesMissed > 0);
  missed.sort((a, b) => b.timesMissed - a.timesMissed || a.timesAsked - b.timesAsked);
  return missed[0] ?? null;
}

function sharpestMemory(seats: readonly SeatFacts[]): NoPassHighlights['sharpestMemory'] {
  const scores = seats
    .map((record, seat) => ({
      seat,
      rightGuesses: sum(record.rightByPosition),
      guesses: sum(record.guessesByPosition),
    }))
    .filter((score) => score.rightGuesses > 0);
  return scores.sort((a, b) => b.rightGuesses - a.rightGuesses || a.guesses - b.guesses)[0] ?? null;
}

function closestCall(
  state: NoPassState,
  seats: readonly SeatFacts[],
): NoPassHighlights['closestCall'] {
  const runs = seats
    .map((record, seat) => ({ seat, passes: record.bestRun }))
    .filter(({ seat, passes }) => passes > 0 && state.result?.places[seat] !== 1);
  return runs.sort((a, b) => b.passes - a.passes)[0] ?? null;
}

export function summarise(state: NoPassState): NoPassFacts {
  const { play, settings } = state;
  if (!play) throw new Error('A game that never started has no summary.');
  const phrases = [...play.replacedPhrases, ...play.cards.flat()].sort(
    (a, b) => a.cardSeat - b.cardSeat || a.position - b.position,
  );
  return {
    spoken: settings.spoken,
    phrasesPerCard: settings.phrasesPerCard,
    seats: play.records,
    phrases,
    highlights: {
      mostStumpingPhrase: mostStumping(phrases),
      sharpestMemory: sharpestMemory(play.records),
      closestCall: closestCall(state, play.records),
      deniedWins: play.deniedWins,
    },
  };
}

function viewRecord(state: NoPassState, facts: PhraseFacts): PhraseRecordView {
  const { authorSeat, cardSeat, position, origin, timesAsked, timesMissed } = facts;
  const phrase = viewPhrase(state, facts);
  return { phrase, authorSeat, cardSeat, position, origin, timesAsked, timesMissed };
}

function inWords(state: NoPassState, highlights: NoPassHighlights): SummaryView['highlights'] {
  const name = (seat: number): string => seatName(state, seat);
  const { mostStumpingPhrase: phrase, sharpestMemory: sharpest, closestCall: call } = highlights;
  return [
    phrase && {
      title: 'Most stumping phrase',
      seat: phrase.authorSeat,
      text: `“${viewPhrase(state, phrase).text}” by ${name(phrase.authorSeat)} was missed ${counted(phrase.timesMissed, 'time', 'times')}.`,
    },
    sharpest && {
      title: 'Sharpest memory',
      seat: sharpest.seat,
      text: `${name(sharpest.seat)} recalled ${sharpest.rightGuesses} of ${counted(sharpest.guesses, 'phrase', 'phrases')}.`,
    },
    call && {
      title: 'Closest call',
      seat: call.seat,
      text: `${name(call.seat)} got ${counted(call.passes, 'pass', 'passes')} in one turn.`,
    },
    ...highlights.deniedWins.map(({ seat, guesserSeat }) => ({
      title: 'Win denied',
      seat,
      text: `${name(seat)} played a wild card on ${name(guesserSeat)}'s winning answer.`,
    })),
  ].filter((highlight) => highlight !== null);
}

export function viewSummary(state: NoPassState): SummaryView {
  const { seats, phrases, highlights } = summarise(state);
  const { mostStumpingPhrase } = highlights;
  return {
    mostStumpingPhrase: mostStumpingPhrase && viewRecord(state, mostStumpingPhrase),
    seats: seats.map((record, seat) => ({ seat, ...record })),
    phrases: phrases.map((phrase) => viewRecord(state, phrase)),
    highlights: inWords(state, highlights),
  };
}
