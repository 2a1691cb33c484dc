import { type Draft, timerMs } from '../../../engine/rules/draft.ts';
import type { GameRules, MoveRules } from '../../../engine/rules/game-rules.ts';
import { clockwiseAfter, presentSeats, seatName } from '../../../engine/rules/seats.ts';
import type { LoggedEvent } from '../../../engine/rules/types.ts';
import { itemAt } from '../../../support/random.ts';
import { checkRange } from '../../../support/refusal.ts';
import type { Guess, HiddenNumber } from './types.ts';

const NOT_YOUR_TURN = { code: 'NOT_YOUR_TURN', message: 'It is not your turn.' } as const;

function waitFor(draft: Draft<HiddenNumber>, seat: number): void {
  draft.emit({ type: 'GuessAwaited', seat });
  draft.wait({ phase: 'GUESSING', seats: [seat], ms: timerMs(draft.state.settings.turnSeconds) });
}

function nextTurn(draft: Draft<HiddenNumber>): void {
  if (draft.endTurn()) waitFor(draft, itemAt(clockwiseAfter(draft.state, draft.play.turnSeat), 0));
}

function guessesIn(log: readonly LoggedEvent<HiddenNumber>[]): (Guess & { seat: number })[] {
  return log.flatMap((event) =>
    event.type === 'NumberGuessed'
      ? { seat: event.seat, number: event.number, hint: event.hint }
      : [],
  );
}

const moves: MoveRules<HiddenNumber> = {
  GUESS_NUMBER: {
    objection: (state, seat) => (state.play?.turnSeat === seat ? null : NOT_YOUR_TURN),
    apply(draft, seat, { number }) {
      checkRange('number', number, 1, draft.state.settings.highest);
      const { secret } = draft.play;
      const hint = number === secret ? 'right' : number < secret ? 'too low' : 'too high';
      draft.emit({ type: 'NumberGuessed', seat, number, hint });
      if (hint === 'right') draft.finish(seat);
      else nextTurn(draft);
    },
  },
};

export const rules: GameRules<HiddenNumber> = {
  kind: 'HIDDEN_NUMBER',
  title: 'Hidden Number',
  minPlayers: 2,
  moves,

  checkSettings({ turnSeconds, highest }) {
    checkRange('turnSeconds', turnSeconds, 0, 600);
    checkRange('highest', highest, 1, 1_000_000);
  },
  start(draft) {
    draft.emit({ type: 'NumberHidden', number: 1 + draft.random(draft.state.settings.highest) });
    waitFor(draft, 0);
  },
  timeOut(draft) {
    const seat = draft.play.turnSeat;
    draft.emit({ type: 'GuessSkipped', seat });
    draft.markAway(seat);
    nextTurn(draft);
  },
  playerLeft(draft, seat) {
    if (seat === draft.play.turnSeat) nextTurn(draft);
  },
  mayAdvance: () => false,
  advance: () => undefined,
  isOnTheSpot: (state, seat) => state.play?.turnSeat === seat,
  isInTurn: () => true,
  ranking: (state) => [presentSeats(state)],
  humanPaceMs: () => 2000,

  evolve({ play }, event) {
    if (event.type === 'NumberHidden') return { secret: event.number, turnSeat: 0 };
    if (!play) throw new Error('The game has not started.');
    return event.type === 'GuessAwaited' ? { ...play, turnSeat: event.seat } : play;
  },

  view: ({ settings, wait, play }) => ({ settings, turnSeat: wait && play && play.turnSeat }),
  tell(state, event, { mayHear, isRevealed }) {
    const { type } = event;
    if (event.type === 'NumberHidden') {
      const number = isRevealed ? event.number : null;
      return { type, number, text: 'A number is hidden.', showForMs: null };
    }
    const name = seatName(state, event.seat);
    if (event.type !== 'NumberGuessed') {
      const text = `${name} is ${type === 'GuessAwaited' ? 'next' : 'too late'}.`;
      return { type, text, showForMs: null };
    }
    const text = `${name} guesses${mayHear ? ` ${event.number}` : ''}, which is ${event.hint}.`;
    return { type, text, number: mayHear ? event.number : null, showForMs: mayHear ? 3000 : null };
  },
  hasFaded: () => false,
  perceive: ({ settings }, log) => ({ highest: settings.highest, guesses: guessesIn(log) }),
  summarise: ({ seats }, log) => ({
    seats: seats.map((_, seat) => ({
      guesses: guessesIn(log).filter((guess) => guess.seat === seat).length,
    })),
  }),
};
