import type { ChallengeSettled, Game, GameEvent } from '@/api/sdk.ts';

/** An event that takes the stage for a while, and then goes for good. */
export interface Announcement {
  readonly event: GameEvent;
  /** How long each part lasts, such as each number of a recitation. */
  readonly beats: readonly number[];
  /** What the last beat shrinks to when another announcement is waiting. */
  readonly hurriedMs: number;
  /** For a challenge: what was entered as proof, and the table before the pile changed hands. */
  readonly proof?: readonly number[];
  readonly before?: Game;
}

const TURN_CARD_MS = 500;
const VERDICT_MS = 2200;
const BANNER_MS = 1500;
const HURRIED_MS = 1500;
const HURRIED_CARD_MS = 1000;

/** Not said aloud, but too good to pass with a line of text. */
const BANNERS = new Set([
  'PassGiven',
  'CardsSwapped',
  'PlayerWentOut',
  'TieBreakerStarted',
  'PlayerEliminated',
]);

export function cardsToTurn({ pileSize, firstMistake }: ChallengeSettled): number {
  return Math.min(firstMistake ?? pileSize, pileSize);
}

/** `seat` is who holds this screen, or null for a screen that the whole room sees. */
export function announcementOf(event: GameEvent, seat: number | null): Announcement | null {
  const { showForMs } = event;
  if (showForMs === null) {
    const isBanner = BANNERS.has(event.__typename);
    return isBanner ? { event, beats: [BANNER_MS], hurriedMs: HURRIED_CARD_MS } : null;
  }
  const announcement = { event, beats: [showForMs], hurriedMs: HURRIED_MS };
  switch (event.__typename) {
    case 'NumbersRecited': {
      // Your own words again would be a crib for the proof.
      if (event.isProof || event.seat === seat || !event.numbers) return null;
      const each = showForMs / event.numbers.length;
      return { ...announcement, beats: event.numbers.map(() => each) };
    }
    case 'PromptAnswered':
      return event.seat === seat ? null : announcement;
    case 'ChallengeSettled':
      return {
        ...announcement,
        beats: [...Array<number>(cardsToTurn(event)).fill(TURN_CARD_MS), VERDICT_MS],
      };
    case 'CardDrawn':
    case 'CardsDealt':
      return { ...announcement, hurriedMs: HURRIED_CARD_MS };
    default:
      return announcement;
  }
}

/** Whether a later event takes an announcement off the stage, or out of the queue for it. */
export function isCutShort(
  { event }: Announcement,
  later: GameEvent,
  seat: number | null,
): boolean {
  const type = later.__typename;
  switch (event.__typename) {
    // Someone is about to enter numbers, and may be able to see this screen.
    case 'NumbersRecited':
    case 'PromptAnswered':
      return type === 'CardDrawn' || type === 'ChallengeCalled' || type === 'ChallengeSettled';
    case 'ChallengeSettled':
      return type === 'CardDrawn' && later.seat === seat;
    case 'CardsDealt':
      return type === 'CardDrawn';
    default:
      return (
        BANNERS.has(event.__typename) && (later.showForMs !== null || type === 'PositionAsked')
      );
  }
}
