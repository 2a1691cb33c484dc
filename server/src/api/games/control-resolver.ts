import { Int } from 'type-graphql';
import type { TableMove } from '../../engine/rules/types.ts';
import { BotStrengthEnum } from './enums.ts';
import { moveResolver } from './move-resolver.ts';

export const ControlResolver = moveResolver<TableMove | { name: 'FINISH_SPEAKING' }>({
  ADD_BOT: [
    'The host seats a bot in the lobby.',
    {
      strength: {
        type: BotStrengthEnum,
        defaultValue: 'MEDIUM',
        description: 'How well it remembers.',
      },
    },
  ],
  START_GAME: 'The host closes the lobby and starts play.',
  LEAVE_GAME: 'Leaves for good. In a running game the caller takes the last free place.',
  PAUSE_GAME: 'The host stops the timers, though not while they are the one who must remember.',
  RESUME_GAME: 'The host lets play go on. After a pause for everyone being away, any player may.',
  ADVANCE:
    'The host ends the writing or the current reading now. With no seat, they may also end a challenge window.',
  CALL_TIME:
    'The host ends the game when the current turn does. A tie for first is settled by lot.',
  TAKE_OVER_AS_HOST:
    "A seated player becomes host, once a host who was connected has been gone for a minute. A league night's games stay with its organisers.",
  ABANDON_GAME: 'The host ends the game with no result.',
  FINISH_SPEAKING: "In a spoken game, ends the caller's recitation or reading.",
  REMOVE_PLAYER: [
    'The host removes a player, who cannot join again.',
    { seat: { type: Int, description: 'Their seat.' } },
  ],
});
