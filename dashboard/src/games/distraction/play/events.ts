import type { ChallengeSettled, GameEvent } from '@/api/sdk.ts';
import type { Announcement, Showing } from '@/game-kit/play/announcement.ts';
import type { Cue, EventRules } from '@/game-kit/play/screens.ts';

const TURN_CARD_MS = 500;
const VERDICT_MS = 2200;
const HURRIED_CARD_MS = 1000;

export function cardsToTurn({ pileSize, firstMistake }: ChallengeSettled): number {
  return Math.min(firstMistake ?? pileSize, pileSize);
}

function adjust(announcement: Announcement, seat: number | null): Announcement | null {
  const { event } = announcement;
  switch (event.__typename) {
    case 'NumbersRecited': {
      // Seeing their own recitation again would help a player with the proof.
      if (event.isProof || event.seat === seat || !event.numbers) return null;
      const each = (event.showForMs ?? 0) / event.numbers.length;
      return { ...announcement, beats: event.numbers.map(() => each) };
    }
    case 'PromptAnswered':
      return event.seat === seat ? null : announcement;
    case 'ChallengeSettled': {
      const beats = [...Array<number>(cardsToTurn(event)).fill(TURN_CARD_MS), VERDICT_MS];
      return { ...announcement, beats, revealHeadline: 'Turn them over…' };
    }
    case 'CardDrawn':
    case 'CardsDealt':
      return { ...announcement, hurriedMs: HURRIED_CARD_MS };
    default:
      return announcement;
  }
}

function isCutShort(event: GameEvent, later: GameEvent, seat: number | null): boolean {
  const type = later.__typename;
  switch (event.__typename) {
    // Someone is about to enter numbers, and may be able to see this screen.
    case 'NumbersRecited':
    case 'PromptAnswered':
      return type === 'CardDrawn' || type === 'ChallengeCalled' || type === 'ChallengeSettled';
    case 'ChallengeSettled':
      return type === 'CardDrawn' && later.seat === seat;
    default:
      return event.__typename === 'CardsDealt' && type === 'CardDrawn';
  }
}

/** Numbers are read as they show, so the voice gives away no more than the screen. */
function cueOf({ announcement: { event, beats }, beat }: Showing): Cue | undefined {
  if (event.__typename === 'NumbersRecited')
    return { tune: 'tick', words: String(event.numbers?.[beat]) };
  if (event.__typename !== 'ChallengeSettled') return undefined;
  if (beat < beats.length - 1) return { tune: 'card', words: String(event.pile?.[beat]) };
  if (event.verdict === 'TIME_OUT') return { tune: 'wrong', words: 'Out of time!' };
  return event.firstMistake === null
    ? { tune: 'right', words: 'All correct!' }
    : { tune: 'wrong', words: 'Wrong!' };
}

export const events: EventRules = {
  styles: {
    CardsDealt: { tune: 'card' },
    TurnStarted: { news: 'skipped' },
    CardDrawn: { tune: 'card' },
    PromptDrawn: { tune: 'mischief', news: 'hidden' },
    PromptSwapped: { news: 'skipped' },
    ChallengeWaived: { news: 'skipped' },
    ChallengeCalled: { tune: 'alarm', news: 'hidden' },
    PlayerWentOut: { tune: 'right', isBanner: true },
    TieBreakerStarted: { tune: 'alarm', isBanner: true },
    PlayerEliminated: { tune: 'wrong', isBanner: true },
  },
  adjust,
  isCutShort,
  cueOf,
  quoteOf: (event) =>
    event.__typename === 'PromptDrawn' && event.language && event.language !== 'en'
      ? { words: event.prompt, language: event.language }
      : undefined,
};
