import type { Entry } from '../../engine/rules/lobby.ts';
import type { AbandonReason, BotStrength, GameStatus } from '../../engine/rules/types.ts';
import { enumType } from '../enums.ts';

// The registry's games add their values to `GameKind` and `MoveName`.
export const GameKindEnum = enumType('GameKind', 'Which game is played.', {});
export const MoveNameEnum = enumType(
  'MoveName',
  'One value for each mutation that takes a MoveInput.',
  {},
);

export const GameStatusEnum = enumType<GameStatus>('GameStatus', 'Where a game is in its life.', {
  LOBBY: 'Players can still join.',
  PLAYING: 'Under way.',
  PAUSED: 'Under way, with its timers stopped.',
  FINISHED: 'Ended with a result.',
  ABANDONED: 'Ended with no result.',
});

export const GameEntryEnum = enumType<Entry>(
  'GameEntry',
  'Whether the caller has a seat or could take one, and if not, why.',
  {
    SEATED: 'They have a seat, and have not left it.',
    OPEN: '`joinGame` would give them a seat.',
    FULL: 'Every seat of the lobby is taken. They can watch, and wait for the next game.',
    STARTED: 'The game is under way. They can watch, and wait for the next.',
    ENDED: 'The game has ended.',
    REMOVED: 'They were removed from this game.',
  },
);

export const BotStrengthEnum = enumType<BotStrength>('BotStrength', 'How well a bot remembers.', {
  EASY: 'Forgets soon.',
  MEDIUM: 'Remembers about as well as a casual player.',
  HARD: 'Forgets little, though it is not perfect.',
});

export const AbandonReasonEnum = enumType<AbandonReason>(
  'AbandonReason',
  'Why a game was abandoned.',
  {
    HOST: 'The host or an organiser chose to.',
    NOBODY_LEFT: 'No person was left to play or host.',
    IDLE: 'No person moved for 24 hours.',
    ADMIN: 'An admin ended it.',
  },
);
