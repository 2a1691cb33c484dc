import type * as DeckModule from '../../server/src/decks/built-in-cards.ts';
import type * as DecideModule from '../../server/src/engine/rules/decide.ts';
import type * as LobbyModule from '../../server/src/engine/rules/lobby.ts';
import type * as TellModule from '../../server/src/engine/rules/tell.ts';
import type { GameState, Move, Surroundings } from '../../server/src/engine/rules/types.ts';
import type * as ViewModule from '../../server/src/engine/rules/view.ts';
import type * as RulesModule from '../../server/src/games/distraction/rules/rules.ts';
import type {
  Distraction,
  DistractionMove,
} from '../../server/src/games/distraction/rules/types.ts';
import type * as IdsModule from '../../server/src/support/ids.ts';
import { GAME_SETTINGS, SEATS } from '../load/table.ts';

/** The peers run the very build that the server runs. */
function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../../server/dist/${path}.js`, import.meta.url).href) as Promise<Module>;
}

const { BUILT_IN_CARDS } = await built<typeof DeckModule>('decks/built-in-cards');
const { distractionRules: rules, DEFAULT_DISTRACTION_SETTINGS } = await built<typeof RulesModule>(
  'games/distraction/rules/rules',
);
const { decide } = await built<typeof DecideModule>('engine/rules/decide');
const { createGame } = await built<typeof LobbyModule>('engine/rules/lobby');
const { tellEvent } = await built<typeof TellModule>('engine/rules/tell');
const { viewGame } = await built<typeof ViewModule>('engine/rules/view');
const { newId, systemRandom } = await built<typeof IdsModule>('support/ids');

const DECK = {
  deckId: 'built-in',
  version: 1,
  name: 'Recall Night',
  cards: BUILT_IN_CARDS.map((card, index) => ({ id: String(index), ...card })),
};

/** A game, and its newest events as they are told. The peers keep no timers and no retry keys. */
export interface Hosted {
  readonly state: GameState<Distraction>;
  readonly events: readonly object[];
}

function surroundings(): Surroundings<Distraction> {
  return { now: Date.now(), random: systemRandom, props: DECK };
}

function apply(
  state: GameState<Distraction>,
  seat: number,
  move: Move<Distraction>,
  step?: number,
): Hosted {
  const mover = { playerId: String(seat), name: `Player ${seat}`, isOrganiser: false };
  const decision = decide(rules, state, { mover, move, step }, surroundings());
  const events = decision.events.map((event) => {
    const told = tellEvent(rules, decision.state, event, 'LIVE');
    const { type, seq, text, showForMs } = told;
    const sent: Record<string, unknown> = { __typename: type, seq, text, showForMs };
    if ('card' in told) sent.card = told.card;
    if ('numbers' in told) sent.numbers = told.numbers;
    if (type === 'ChallengeSettled' && 'pile' in told) sent.pile = told.pile;
    return sent;
  });
  return { state: decision.state, events };
}

export function deal(): Hosted {
  const sitters = SEATS.map((seat) => ({
    playerId: String(seat),
    name: `Player ${seat}`,
    bot: null,
    memberId: null,
  }));
  const settings = { ...DEFAULT_DISTRACTION_SETTINGS, ...GAME_SETTINGS };
  const host = { playerId: '0', name: 'Player 0' };
  const lobby = createGame(
    rules,
    { id: newId(), code: '', leagueId: null, settings, host, sitters },
    surroundings(),
  );
  return apply(lobby.state, 0, { name: 'START_GAME' });
}

export function play({ state }: Hosted, seat: number, move: DistractionMove, step: number): Hosted {
  return apply(state, seat, move, step);
}

/** The fields that the load asks our own server for: see load/recall-night.ts. */
export function updateFor({ state, events }: Hosted, seat: number): object {
  const view = viewGame(rules, state, { playerId: String(seat), isOrganiser: false });
  const game = {
    status: view.status,
    seq: view.seq,
    step: view.step,
    mySeat: view.mySeat,
    waitingFor: view.waitingFor,
    legalMoves: view.legalMoves,
    deadline: view.deadline,
    distractionPhase: view.distractionPhase,
    stage: view.stage,
    turnSeat: view.turnSeat,
    handSizes: view.handSizes,
    pileSize: view.pileSize,
    topCard: view.topCard,
    prompt: view.prompt,
  };
  return { game, events };
}
