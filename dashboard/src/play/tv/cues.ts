import type { Showing } from '../live/announcement-queue.ts';
import type { GameEvent } from '@/api/sdk.ts';
import type { TuneName } from '@/game-kit/play/tunes.ts';

export interface Cue {
  readonly tune?: TuneName;
  readonly words: string;
}

const TUNES: Partial<Record<GameEvent['__typename'], TuneName>> = {
  PlayerJoined: 'arrival',
  SeatRequested: 'arrival',
  CardsDealt: 'card',
  CardDrawn: 'card',
  PhraseRead: 'card',
  PositionAsked: 'arrival',
  PromptDrawn: 'mischief',
  WildCardPlayed: 'mischief',
  ChallengeCalled: 'alarm',
  TieBreakerStarted: 'alarm',
  TimeCalled: 'alarm',
  PassGiven: 'right',
  PlayerWentOut: 'right',
  CardsSwapped: 'wrong',
  PlayerEliminated: 'wrong',
  GameFinished: 'victory',
};

export function cueOfEvent(event: GameEvent): Cue {
  return { tune: TUNES[event.__typename], words: event.text };
}

/** Numbers are read as they show, so the voice gives away no more than the screen. */
export function cueOfBeat({ announcement: { event, beats }, beat }: Showing): Cue {
  if (event.__typename === 'NumbersRecited')
    return { tune: 'tick', words: String(event.numbers?.[beat]) };
  if (event.__typename !== 'ChallengeSettled') return cueOfEvent(event);
  if (beat < beats.length - 1) return { tune: 'card', words: String(event.pile?.[beat]) };
  if (event.verdict === 'TIME_OUT') return { tune: 'wrong', words: 'Out of time!' };
  return event.firstMistake === null
    ? { tune: 'right', words: 'All correct!' }
    : { tune: 'wrong', words: 'Wrong!' };
}
