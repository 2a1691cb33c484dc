import { timerMs } from '../../../engine/rules/draft.ts';
import type { MoveRules } from '../../../engine/rules/game-rules.ts';
import { presentSeats } from '../../../engine/rules/seats.ts';
import { wrongPhase } from '../../../engine/rules/table-move.ts';
import { itemAt } from '../../../support/random.ts';
import { completeCard } from './card-drafts.ts';
import { startTurn } from './guessing.ts';
import { cleanCard, phraseOf } from './phrases.ts';
import { cardHeldBy, unlessAwaited, unlessPhase } from './play.ts';
import type { NoPass, NoPassDraft, Reading } from './types.ts';

const NOT_SPOKEN = wrongPhase('In this game the service reads the phrases out.');

export function startWriting(draft: NoPassDraft): void {
  const { state } = draft;
  draft.emit({ type: 'WritingStarted' });
  draft.wait({
    phase: 'WRITING',
    seats: presentSeats(state),
    ms: timerMs(state.settings.writeSeconds),
  });
}

/** Takes every card as it stands, and starts the reading. */
export function endWriting(draft: NoPassDraft): void {
  const { state } = draft;
  const { readSeconds, spoken } = state.settings;
  for (const seat of state.wait?.seats ?? []) {
    draft.emit({ type: 'CardWritten', seat, ...completeCard(draft, seat), isAutomatic: true });
  }
  const changedCards = presentSeats(state)
    .filter((seat) => draft.entryOf(seat)?.length)
    .map((seat) => ({ seat, ...completeCard(draft, seat) }));
  draft.emit({ type: 'ReadingStarted', ...(changedCards.length > 0 && { changedCards }) });
  // Someone left a paused game. A phrase read now would be read to an empty room.
  if (state.status === 'PAUSED' && !spoken) {
    draft.wait({ phase: 'READING', seats: [], ms: timerMs(readSeconds) });
  } else {
    readOn(draft);
  }
}

export function endWritingIfDone(draft: NoPassDraft): void {
  if (draft.state.wait?.seats.length === 0) endWriting(draft);
}

function nextReading({ state, play }: NoPassDraft): Reading | null {
  const readers = presentSeats(state);
  const { seat: last, position } = play.reading ?? { seat: -1, position: 1 };
  const seat = readers.find((reader) => reader > last);
  if (seat !== undefined) return { seat, position };
  return position < state.settings.phrasesPerCard
    ? { seat: itemAt(readers, 0), position: position + 1 }
    : null;
}

/** Goes to the next phrase, or after the last one to the first turn. */
export function readOn(draft: NoPassDraft): void {
  const reading = nextReading(draft);
  if (!reading) return startTurn(draft, itemAt(presentSeats(draft.state), 0));
  const { seat, position } = reading;
  const { spoken, turnSeconds, readSeconds } = draft.state.settings;
  const phrase = phraseOf(itemAt(cardHeldBy(draft.play, seat), position - 1));
  draft.emit({ type: 'PhraseRead', seat, position, phrase });
  draft.wait({
    phase: 'READING',
    seats: spoken ? [seat] : [],
    ms: timerMs(spoken ? turnSeconds : readSeconds),
  });
}

export const WRITING_MOVES: Pick<MoveRules<NoPass>, 'WRITE_CARD' | 'FINISH_SPEAKING'> = {
  WRITE_CARD: {
    objection: (state) => unlessPhase(state, 'WRITING'),
    apply(draft, seat, move) {
      const phrases = cleanCard(draft.state, move.phrases);
      draft.emit({ type: 'CardWritten', seat, phrases, isAutomatic: false });
      draft.stopWaitingFor(seat);
      endWritingIfDone(draft);
    },
  },
  FINISH_SPEAKING: {
    objection: (state, seat) =>
      state.settings.spoken
        ? unlessAwaited(state, seat, 'READING', 'It is not your turn to read.')
        : NOT_SPOKEN,
    apply: readOn,
  },
};
