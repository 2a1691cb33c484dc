import { lacksHost, resume } from './host-pause.ts';
import { presentSeatOf } from './seats.ts';
import {
  ifEnded,
  type TableMoveRules,
  unlessHost,
  unlessPlaying,
  unlessRunning,
  wrongPhase,
} from './table-move.ts';

const ON_THE_SPOT = wrongPhase('You cannot pause while you are the one who must remember.');
const NOT_PAUSED = wrongPhase('The game is not paused.');
const NO_HOST = wrongPhase('This game goes on only while its host is connected.');
const NOTHING_TO_ADVANCE = wrongPhase('There is nothing that you can cut short now.');
const ALREADY_CALLED = wrongPhase('Time has already been called.');

export const CONTROL_MOVES: TableMoveRules<
  'PAUSE_GAME' | 'RESUME_GAME' | 'ADVANCE' | 'CALL_TIME' | 'ABANDON_GAME' | 'END_AS_ADMIN'
> = {
  PAUSE_GAME: {
    roleObjection: unlessHost,
    phaseObjection(state, { playerId }, rules) {
      const seat = presentSeatOf(state, playerId);
      return (
        unlessPlaying(state) ??
        (seat !== null && rules.isOnTheSpot(state, seat) ? ON_THE_SPOT : null)
      );
    },
    apply: (draft) => draft.emit({ type: 'GamePaused', isAutomatic: false }),
  },
  RESUME_GAME: {
    needsPresence: true,
    roleObjection: (state, actor) =>
      state.pause?.isAutomatic && presentSeatOf(state, actor.playerId) !== null
        ? null
        : unlessHost(state, actor),
    phaseObjection: (state, _actor, _rules, presence) =>
      ifEnded(state) ??
      (state.pause ? null : NOT_PAUSED) ??
      (lacksHost(state, presence) ? NO_HOST : null),
    apply: resume,
  },
  ADVANCE: {
    roleObjection: unlessHost,
    phaseObjection: (state, { playerId }, rules) =>
      unlessPlaying(state) ??
      (rules.mayAdvance(state, presentSeatOf(state, playerId) !== null)
        ? null
        : NOTHING_TO_ADVANCE),
    apply: (draft) => draft.rules.advance(draft),
  },
  CALL_TIME: {
    roleObjection: unlessHost,
    phaseObjection: (state) => unlessRunning(state) ?? (state.isTimeCalled ? ALREADY_CALLED : null),
    apply(draft) {
      draft.emit({ type: 'TimeCalled' });
      if (!draft.rules.isInTurn(draft.state)) draft.finish();
    },
  },
  ABANDON_GAME: {
    roleObjection: unlessHost,
    phaseObjection: ifEnded,
    apply: (draft) => draft.emit({ type: 'GameAbandoned', reason: 'HOST' }),
  },
  END_AS_ADMIN: {
    isUnlisted: true,
    phaseObjection: ifEnded,
    apply: (draft) => draft.emit({ type: 'GameAbandoned', reason: 'ADMIN' }),
  },
};
