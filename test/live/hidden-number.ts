import { itemAt } from '../../server/src/support/random.ts';
import { checkRange } from '../../server/src/support/refusal.ts';
import { timerMs } from '../../server/src/engine/rules/draft.ts';
import { clockwiseAfter, presentSeats, seatName } from '../../server/src/engine/rules/seats.ts';

// The worked example of docs/adding-a-game.md. The service hides a number, and players guess in turn.

const HIGHEST = 100;
const NOT_YOUR_TURN = { code: 'NOT_YOUR_TURN', message: 'It is not your turn.' };

function waitFor(draft, seat) {
  draft.emit({ type: 'GuessAwaited', seat });
  draft.wait({ phase: 'GUESSING', seats: [seat], ms: timerMs(draft.state.settings.turnSeconds) });
}

function nextTurn(draft) {
  if (draft.endTurn()) waitFor(draft, itemAt(clockwiseAfter(draft.state, draft.play.turnSeat), 0));
}

function tell(state, event, { mayHear, isRevealed }) {
  const { type, seat } = event;
  if (type === 'NumberHidden') {
    const number = isRevealed ? event.number : null;
    return { type, number, text: 'A number is hidden.', showForMs: null };
  }
  const name = seatName(state, seat);
  if (type === 'GuessAwaited') return { type, seat, text: `${name} is next.`, showForMs: null };
  if (type === 'GuessSkipped') return { type, seat, text: `${name} is too late.`, showForMs: null };
  const number = mayHear ? event.number : null;
  const text = `${name} guesses${mayHear ? ` ${number}` : ''}, which is ${event.hint}.`;
  return { type, seat, number, text, showForMs: mayHear ? 3000 : null };
}

const rules = {
  kind: 'HIDDEN_NUMBER',
  title: 'Hidden Number',
  minPlayers: 2,
  checkSettings: (settings) => checkRange('turnSeconds', settings.turnSeconds, 0, 600),

  start(draft) {
    draft.emit({ type: 'NumberHidden', number: 1 + draft.random(HIGHEST) });
    waitFor(draft, 0);
  },
  moves: {
    GUESS_NUMBER: {
      objection: (state, seat) => (state.play.turnSeat === seat ? null : NOT_YOUR_TURN),
      apply(draft, seat, { number }) {
        checkRange('number', number, 1, HIGHEST);
        const { secret } = draft.play;
        const hint = number === secret ? 'right' : number < secret ? 'too low' : 'too high';
        draft.emit({ type: 'NumberGuessed', seat, number, hint });
        if (hint === 'right') draft.finish(seat);
        else nextTurn(draft);
      },
    },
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
  advance() {},
  isOnTheSpot: (state, seat) => state.play.turnSeat === seat,
  isInTurn: () => true,
  ranking: (state) => [presentSeats(state)],
  humanPaceMs: () => 2000,

  evolve({ play }, event) {
    if (event.type === 'NumberHidden') return { secret: event.number, turnSeat: null };
    return event.type === 'GuessAwaited' ? { ...play, turnSeat: event.seat } : play;
  },
  view: (state) => ({ turnSeat: state.wait && state.play.turnSeat }),
  tell,
  hasFaded: () => false,
  perceive: (_state, log) =>
    log
      .filter((event) => event.type === 'NumberGuessed')
      .map(({ number, hint }) => ({ number, hint })),
  summarise: (_state, log) => ({
    guesses: log.filter((event) => event.type === 'NumberGuessed').length,
  }),
};

const bot = {
  chooseMove(guesses) {
    const numbers = (hint) =>
      guesses.filter((each) => each.hint === hint).map((each) => each.number);
    const [low, high] = [
      Math.max(0, ...numbers('too low')),
      Math.min(HIGHEST + 1, ...numbers('too high')),
    ];
    return { name: 'GUESS_NUMBER', number: Math.floor((low + high) / 2) };
  },
};

export const hiddenNumberModule = () => ({ rules, bot, loadProps: async () => null });
