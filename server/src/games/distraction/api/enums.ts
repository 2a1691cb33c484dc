import { enumType } from '../../../api/enums.ts';
import type { DistractionPhase, DistractionStage, MistakeIn, Verdict } from '../rules/types.ts';

export const DistractionPhaseEnum = enumType<DistractionPhase>(
  'DistractionPhase',
  'What a turn of Distraction waits for.',
  {
    DRAWING: 'The player is to draw a card.',
    DISTRACTED: 'The player drew an orange card, and is to deal with the prompt.',
    RECITING: 'The player is to recite the pile.',
    CHALLENGE_WINDOW: 'The others may challenge the recitation.',
    PROVING: 'The player was challenged, and is to recite again.',
  },
);

export const DistractionStageEnum = enumType<DistractionStage>(
  'DistractionStage',
  'How near a game of Distraction is to its end.',
  {
    MAIN: 'Nobody is out of cards.',
    LAST_LAP: 'Someone is out, and each of the others gets one more turn.',
    TIE_BREAKER: 'Several went out, and they play on until one is left.',
  },
);

export const ChallengeVerdictEnum = enumType<Verdict>(
  'ChallengeVerdict',
  'Why the pile was turned over.',
  {
    CHALLENGE: 'A player challenged, and the proof was given.',
    TIME_OUT: 'The recitation or the proof did not come in time.',
    SOLO_CHECK: 'In a game for one, the recitation was wrong.',
  },
);

export const MistakeInEnum = enumType<MistakeIn>(
  'MistakeIn',
  'Which of the two recitations in a challenge held the first mistake.',
  {
    RECITATION: 'The one that was challenged.',
    PROOF: 'The one after the challenge.',
    BOTH: 'Both went wrong at that position.',
  },
);
