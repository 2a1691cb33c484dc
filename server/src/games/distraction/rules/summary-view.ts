import { itemAt } from '../../../support/random.ts';
import type {
  BluffHighlight,
  DistractionFacts,
  DistractionSeatFacts,
  PileHighlight,
} from './facts.ts';

export interface RecordView extends Omit<DistractionSeatFacts, 'recitations'> {
  readonly seat: number;
  readonly recitations: number;
}

export interface HighlightView {
  readonly title: string;
  readonly text: string;
  readonly seat: number;
}

export interface SummaryView {
  readonly seats: readonly RecordView[];
  readonly longestPile: PileHighlight | null;
  readonly boldestBluff: BluffHighlight | null;
  readonly highlights: readonly HighlightView[];
}

function inWords(
  { longestPile, boldestBluff }: DistractionFacts,
  records: readonly RecordView[],
  nameOf: (seat: number) => string,
): HighlightView[] {
  const highlights: HighlightView[] = [];
  const add = (title: string, seat: number, deed: string): void => {
    highlights.push({ title, seat, text: `${nameOf(seat)} ${deed}.` });
  };
  if (boldestBluff) {
    const { seat, numbers, pile } = boldestBluff;
    add('Boldest bluff', seat, `got away with ${numbers.join(' ')} for ${pile.join(' ')}`);
  }
  if (longestPile) {
    add('Longest pile', longestPile.seat, `recited a pile of ${longestPile.pile.length} rightly`);
  }
  const [sharpest] = records
    .filter((record) => record.challengesWon > 0)
    .sort((a, b) => b.challengesWon - a.challengesWon || a.challengesMade - b.challengesMade);
  if (sharpest) {
    const { seat, challengesWon, challengesMade } = sharpest;
    const calls =
      challengesMade === 1
        ? 'their only challenge'
        : `${challengesWon} of ${challengesMade} challenges`;
    add('Sharpest challenger', seat, `won ${calls}`);
  }
  return highlights;
}

/** A finished game's facts, for its end screen. Names are put in now, as they can change. */
export function viewSummary(
  facts: DistractionFacts,
  seats: readonly { readonly name: string }[],
): SummaryView {
  const records = facts.seats.map((record, seat) => {
    return { ...record, seat, recitations: record.recitations.length };
  });
  return {
    seats: records,
    longestPile: facts.longestPile,
    boldestBluff: facts.boldestBluff,
    highlights: inWords(facts, records, (seat) => itemAt(seats, seat).name),
  };
}
