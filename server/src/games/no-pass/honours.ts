import { seatName } from '../../engine/rules/seats.ts';
import { bestGame } from '../../leagues/figures/marks.ts';
import type { Honours } from '../../leagues/league-game.ts';
import { sum } from '../../support/collections.ts';
import { itemAt } from '../../support/random.ts';
import { counted } from '../../support/text.ts';
import type { NoPass } from './rules/types.ts';

interface Feats {
  readonly phrasesRecalled: number;
  /** Of the phrases that this player wrote, the one missed most often. */
  readonly stumper?: { readonly text: string; readonly misses: number };
}

interface Stored {
  readonly feats: Feats;
  /** The member whom the stumper is about. Its text leaves their name out, as names change. */
  readonly stumperAboutId?: string;
}

export const honours: Honours<NoPass, Feats> = {
  featsOf({ state, facts, memberIds }, seat): Stored {
    const phrasesRecalled = sum(itemAt(facts.seats, seat).rightByPosition);
    const [hardest] = facts.phrases
      .filter(
        (each) => each.authorSeat === seat && each.origin !== 'WORD_LIST' && each.timesMissed > 0,
      )
      .sort((a, b) => b.timesMissed - a.timesMissed || a.timesAsked - b.timesAsked);
    if (!hardest) return { feats: { phrasesRecalled } };
    const stumperAboutId = memberIds[hardest.personSeat] ?? undefined;
    const person = stumperAboutId ? '' : `${seatName(state, hardest.personSeat)}'s `;
    const text = `${person}${hardest.adjective} ${hardest.noun}`;
    const stumper = { text, misses: hardest.timesMissed };
    return { feats: { phrasesRecalled, stumper }, stumperAboutId };
  },
  withNames({ feats, stumperAboutId }: Stored, nameOf) {
    if (!feats.stumper || stumperAboutId === undefined) return feats;
    const text = `${nameOf(stumperAboutId)}'s ${feats.stumper.text}`;
    return { ...feats, stumper: { ...feats.stumper, text } };
  },
  records: {
    MOST_STUMPING_PHRASE: {
      title: 'Most stumping phrase',
      description: 'The phrase missed most often in one game.',
      explanation:
        'The phrase missed most often in one game of No Pass. Its writer holds the record.',
      measure: bestGame(
        (feats) => feats.stumper?.misses ?? 0,
        (misses, { stumper }) => `“${stumper?.text}”, missed ${counted(misses, 'time')}`,
      ),
    },
  },
  badges: {
    STUMPER: {
      title: 'Stumper',
      explanation: 'Write a phrase that is missed 3 times in one game.',
      isEarnedBy: ({ stumper }) => (stumper?.misses ?? 0) >= 3,
    },
    PARROT: {
      title: 'Parrot',
      explanation: 'Recall 6 phrases in one game.',
      isEarnedBy: ({ phrasesRecalled }) => phrasesRecalled >= 6,
    },
  },
};
