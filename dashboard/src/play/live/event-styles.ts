import type { GameEvent } from '@/api/sdk.ts';
import type { EventRules, EventStyle, EventStyles } from '@/game-kit/play/screens.ts';

/** The events that every game has. */
const COMMON_STYLES: EventStyles = {
  GameCreated: { news: 'skipped' },
  PlayerJoined: { tune: 'arrival' },
  SeatRequested: { tune: 'arrival' },
  TimeCalled: { tune: 'alarm' },
  GameFinished: { tune: 'victory' },
};

export function styleOf({ __typename }: GameEvent, { styles }: EventRules): EventStyle {
  return styles[__typename] ?? COMMON_STYLES[__typename] ?? {};
}
