import type { GameEvent, PositionAsked } from '@/api/sdk.ts';
import type { Announcement } from '@/game-kit/play/announcement.ts';
import type { EventRules } from '@/game-kit/play/screens.ts';

/** A screen that is catching up must still leave time to learn each phrase. */
function adjust(announcement: Announcement): Announcement {
  const { __typename, showForMs } = announcement.event;
  const share = __typename === 'WildCardPlayed' ? 1 : 0.5;
  return { ...announcement, hurriedMs: Math.max(announcement.hurriedMs, (showForMs ?? 0) * share) };
}

function mayGiveAway(event: GameEvent, question: PositionAsked): boolean {
  switch (event.__typename) {
    case 'PhraseRead':
      return true;
    // A wrong guess may be the phrase from another position.
    case 'PhraseGuessed':
      return event.authorSeat === question.authorSeat;
    case 'WildCardPlayed':
      return event.authorSeat === question.authorSeat && event.position === question.position;
    default:
      return false;
  }
}

function isCutShort(event: GameEvent, later: GameEvent, seat: number | null): boolean {
  if (later.__typename !== 'PositionAsked') return false;
  // A banner must not cover the question while the guesser's time runs.
  if (event.showForMs === null) return true;
  return (seat === null || seat === later.guesserSeat) && mayGiveAway(event, later);
}

export const events: EventRules = {
  styles: {
    PhraseRead: { tune: 'card' },
    GuessingStarted: { news: 'skipped' },
    PlayerPicked: { news: 'hidden' },
    PositionAsked: { tune: 'arrival', news: 'hidden' },
    PassGiven: { tune: 'right', isBanner: true },
    WildCardPlayed: { tune: 'mischief' },
    CardsSwapped: { tune: 'wrong', isBanner: true },
  },
  adjust,
  isCutShort,
  endsWith: (event, later) =>
    event.__typename === 'PhraseRead' &&
    (later.__typename === 'PhraseRead' || later.__typename === 'GuessingStarted'),
};
