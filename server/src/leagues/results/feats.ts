import type { DistractionFacts } from '../../games/distraction/rules/facts.ts';
import type { NoPassFacts } from '../../games/no-pass/rules/facts.ts';
import { itemAt } from '../../support/random.ts';
import { seatName } from '../../engine/rules/seats.ts';
import type { GameState } from '../../engine/rules/types.ts';
import type { StoredPlace } from '../snapshot/rows.ts';

type SeatFeats = Pick<StoredPlace, 'feats' | 'stumperAboutId'>;
/** By seat. Null for a bot. */
type MemberIds = readonly (string | null)[];

function distractionFeats(facts: DistractionFacts, seat: number): SeatFeats {
  const own = itemAt(facts.seats, seat);
  const distracted = own.recitations.filter(([, , wasAfterDistraction]) => wasAfterDistraction);
  return {
    feats: {
      longestPile: own.longestPile,
      bluffs: own.mistakes,
      bluffsUnchallenged: own.bluffsGotAway,
      challenges: own.challengesMade,
      challengesWon: own.challengesWon,
      distractions: distracted.length,
      distractionsWithstood: distracted.filter(([, wasRight]) => wasRight).length,
    },
  };
}

function noPassFeats(
  facts: NoPassFacts,
  seat: number,
  state: GameState,
  memberIds: MemberIds,
): SeatFeats {
  const { rightByPosition } = itemAt(facts.seats, seat);
  const phrasesRecalled = rightByPosition.reduce((sum, count) => sum + count, 0);
  const [hardest] = facts.phrases
    .filter(
      (each) => each.authorSeat === seat && each.origin !== 'WORD_LIST' && each.timesMissed > 0,
    )
    .sort((a, b) => b.timesMissed - a.timesMissed || a.timesAsked - b.timesAsked);
  if (!hardest) return { feats: { phrasesRecalled } };
  const stumperAboutId = memberIds[hardest.personSeat] ?? undefined;
  const person = stumperAboutId ? '' : `${seatName(state, hardest.personSeat)}'s `;
  const stumper = {
    text: `${person}${hardest.adjective} ${hardest.noun}`,
    misses: hardest.timesMissed,
  };
  return { feats: { phrasesRecalled, stumper }, stumperAboutId };
}

/** The part of a finished game's facts that a league keeps for one seat. */
export function featsOf(
  state: GameState,
  facts: unknown,
  seat: number,
  memberIds: MemberIds,
): SeatFeats {
  return state.kind === 'NO_PASS'
    ? noPassFeats(facts as NoPassFacts, seat, state, memberIds)
    : distractionFeats(facts as DistractionFacts, seat);
}
