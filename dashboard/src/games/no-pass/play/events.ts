import type { EventRules } from '@/game-kit/play/screens.ts';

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
  // A banner must not cover the question while the guesser's time runs.
  isCutShort: (event, later) => event.showForMs === null && later.__typename === 'PositionAsked',
};
