import type { GameRules, MoveRules } from '../../../engine/rules/game-rules.ts';
import { rankByScore } from '../../../engine/rules/places.ts';
import { presentSeats } from '../../../engine/rules/seats.ts';
import { itemAt } from '../../../support/random.ts';
import { checkRange } from '../../../support/refusal.ts';
import { CARD_DRAFTS } from './card-drafts.ts';
import { evolve } from './evolve.ts';
import {
  askAtRandom,
  givePass,
  GUESSING_MOVES,
  guessRanOut,
  leftDuringTurn,
  pickAtRandom,
} from './guessing.ts';
import { perceive } from './perceive.ts';
import { summarise } from './summary.ts';
import { tell } from './tell.ts';
import type { NoPass, NoPassDraft, NoPassPhase, NoPassSettings, NoPassState } from './types.ts';
import { view } from './view.ts';
import { endWriting, endWritingIfDone, readOn, startWriting, WRITING_MOVES } from './writing.ts';

export const DEFAULT_NO_PASS_SETTINGS: NoPassSettings = {
  spoken: false,
  phrasesPerCard: 4,
  spelling: 'FORGIVING',
  writeSeconds: 240,
  readSeconds: 5,
  turnSeconds: 30,
  guessSeconds: 10,
  verdictSeconds: 30,
  earshotSeconds: 15,
  botDelayMs: null,
};

const MOVES: MoveRules<NoPass> = { ...WRITING_MOVES, ...GUESSING_MOVES };

const TIME_OUTS: Record<NoPassPhase, (draft: NoPassDraft) => void> = {
  WRITING: endWriting,
  READING: readOn,
  PICKING: pickAtRandom,
  ASKING: askAtRandom,
  GUESSING: guessRanOut,
  VERDICT: (draft) => givePass(draft, true),
};

const HUMAN_PACE_MS: Record<NoPassPhase, number> = {
  WRITING: 8000,
  READING: 3000,
  // Long enough for the table to take in the guess or the wild card just before.
  PICKING: 3500,
  ASKING: 2000,
  GUESSING: 4000,
  VERDICT: 2500,
};

function phaseOf({ wait }: NoPassState): NoPassPhase {
  if (!wait) throw new Error('The game is not running.');
  return wait.phase;
}

function isInTurn(state: NoPassState): boolean {
  return phaseOf(state) !== 'WRITING' && phaseOf(state) !== 'READING';
}

function timeOut(draft: NoPassDraft): void {
  TIME_OUTS[phaseOf(draft.state)](draft);
}

export const noPassRules: GameRules<NoPass> = {
  kind: 'NO_PASS',
  title: 'No Pass',
  minPlayers: 2,
  moves: MOVES,
  entries: CARD_DRAFTS,
  minorEvents: ['CardWritten'],

  checkSettings(settings) {
    checkRange('phrasesPerCard', settings.phrasesPerCard, 1, 8);
    checkRange('writeSeconds', settings.writeSeconds, 0, 900);
    checkRange('readSeconds', settings.readSeconds, 1, 30);
    checkRange('turnSeconds', settings.turnSeconds, 0, 600);
    checkRange('guessSeconds', settings.guessSeconds, 0, 120);
    checkRange('verdictSeconds', settings.verdictSeconds, 0, 120);
  },
  start: startWriting,
  timeOut,
  playerLeft(draft, seat) {
    const { state, play } = draft;
    if (isInTurn(state)) leftDuringTurn(draft, seat);
    else if (phaseOf(state) === 'WRITING') endWritingIfDone(draft);
    else if (state.settings.spoken && play.reading?.seat === seat) readOn(draft);
  },
  mayAdvance: (state) => !isInTurn(state),
  advance: timeOut,
  isOnTheSpot: ({ wait, play }, seat) =>
    wait?.phase === 'GUESSING' && play?.turn?.guesserSeat === seat,
  isInTurn,
  ranking: (state) =>
    rankByScore(presentSeats(state), (seat) =>
      state.play ? itemAt(state.play.records, seat).bestRun : 0,
    ),
  humanPaceMs: (state) => HUMAN_PACE_MS[phaseOf(state)],

  evolve,
  view,
  tell,
  hasFaded: () => false,
  perceive,
  summarise,
};
