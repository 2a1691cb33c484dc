import type { AbandonReason, BotStrength, GameStatus } from '../../engine/rules/types.ts';
import { enumType } from '../enums.ts';

export const GameKindEnum = enumType('GameKind', 'Which game is played.', {
  DISTRACTION: 'Recite a growing pile of numbers while silly prompts derail you.',
  NO_PASS: "Recall the phrases on everyone's cards.",
});

export const GameStatusEnum = enumType<GameStatus>('GameStatus', 'Where a game is in its life.', {
  LOBBY: 'Players can still join.',
  PLAYING: 'Under way.',
  PAUSED: 'Under way, with its timers stopped.',
  FINISHED: 'Ended with a result.',
  ABANDONED: 'Ended with no result.',
});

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

export const MoveNameEnum = enumType(
  'MoveName',
  'One value for each mutation that takes a MoveInput.',
  {
    ADD_BOT: 'The mutation `addBot`.',
    START_GAME: 'The mutation `startGame`.',
    LEAVE_GAME: 'The mutation `leaveGame`.',
    REMOVE_PLAYER: 'The mutation `removePlayer`.',
    ANSWER_SEAT_REQUEST: 'The mutation `answerSeatRequest`.',
    PAUSE_GAME: 'The mutation `pauseGame`.',
    RESUME_GAME: 'The mutation `resumeGame`.',
    ADVANCE: 'The mutation `advance`.',
    CALL_TIME: 'The mutation `callTime`.',
    ABANDON_GAME: 'The mutation `abandonGame`.',
    FINISH_SPEAKING: 'The mutation `finishSpeaking`.',
    DRAW_CARD: 'The mutation `drawCard`.',
    ANSWER_DISTRACTION: 'The mutation `answerDistraction`.',
    RECITE: 'The mutation `recite`.',
    CHALLENGE: 'The mutation `challenge`.',
    WAIVE_CHALLENGE: 'The mutation `waiveChallenge`.',
    WRITE_CARD: 'The mutation `writeCard`.',
    PICK_PLAYER: 'The mutation `pickPlayer`.',
    ASK_POSITION: 'The mutation `askPosition`.',
    GUESS_PHRASE: 'The mutation `guessPhrase`.',
    SAY_PASS: 'The mutation `sayPass`.',
    SAY_NO_PASS: 'The mutation `sayNoPass`.',
    PLAY_WILD_CARD: 'The mutation `playWildCard`.',
  },
);
