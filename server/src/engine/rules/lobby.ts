import { pick } from '../../support/random.ts';
import { checkRange, type Objection, Refusal } from '../../support/refusal.ts';
import { cleanName, foldText } from '../../support/text.ts';
import { Draft } from './draft.ts';
import { initialState } from './evolve.ts';
import type { GameRules } from './game-rules.ts';
import { hasEnded, MAX_SEATS, presentSeatOf } from './seats.ts';
import { type TableMoveRules, unlessHost, unlessInLobby, wrongPhase } from './table-move.ts';
import type {
  BotStrength,
  Decision,
  GameState,
  GameTypes,
  Opening,
  Person,
  Sitter,
  Surroundings,
} from './types.ts';

const BOT_NAMES = [
  'Biscuit',
  'Cog',
  'Doodle',
  'Fidget',
  'Gizmo',
  'Juniper',
  'Marble',
  'Noodle',
  'Pickle',
  'Quill',
  'Sprocket',
  'Tofu',
  'Waffle',
  'Zigzag',
];

const FULL: Objection = { code: 'GAME_FULL', message: `All ${MAX_SEATS} seats are taken.` };
const NO_BOTS = wrongPhase('A spoken game has no bots.');

const TURNED_AWAY: Partial<Record<Entry, Objection>> = {
  STARTED: wrongPhase('The game has already started. You can watch, and wait for the next.'),
  FULL: { ...FULL, message: `${FULL.message} You can watch, and wait for the next game.` },
};

/** Whether someone has a seat or could take one, and if not, why. */
export type Entry = 'SEATED' | 'OPEN' | 'FULL' | 'STARTED' | 'ENDED' | 'REMOVED';

export interface NewGame<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly code: string;
  readonly leagueId: string | null;
  readonly settings: G['settings'];
  readonly host: Person;
  readonly opening?: Opening;
  /** Seated from the first event on, in this order. Includes the host if they play. */
  readonly sitters: readonly Sitter[];
}

function ifFull(state: GameState): Objection | null {
  return state.seats.length >= MAX_SEATS ? FULL : null;
}

function isNameTaken(state: GameState, name: string): boolean {
  const folded = foldText(name);
  return state.seats.some((seat) => foldText(seat.name) === folded);
}

export function refuseIfRemoved(state: GameState, playerId: string): void {
  if (state.removedIds.includes(playerId)) {
    throw new Refusal('FORBIDDEN', 'You were removed from this game and cannot join it again.');
  }
}

export function entryOf(state: GameState, playerId: string | null): Entry {
  if (presentSeatOf(state, playerId) !== null) return 'SEATED';
  if (playerId !== null && state.removedIds.includes(playerId)) return 'REMOVED';
  if (state.status === 'LOBBY') return ifFull(state) ? 'FULL' : 'OPEN';
  return hasEnded(state) ? 'ENDED' : 'STARTED';
}

/** Joining twice gives the same seat. */
export function join(draft: Draft, sitter: Sitter): void {
  refuseIfRemoved(draft.state, sitter.playerId);
  if (presentSeatOf(draft.state, sitter.playerId) === null) seat(draft, sitter);
}

function seat(draft: Draft, sitter: Sitter): void {
  const { state } = draft;
  const objection = TURNED_AWAY[entryOf(state, sitter.playerId)] ?? unlessInLobby(state);
  if (objection) throw new Refusal(objection.code, objection.message);
  const name = cleanName('name', sitter.name);
  if (isNameTaken(state, name)) {
    throw new Refusal(
      'NAME_TAKEN',
      `Someone at this table is called ${name}. Join under another name.`,
      { field: 'name' },
    );
  }
  const { playerId, bot, memberId } = sitter;
  draft.emit({ type: 'PlayerJoined', seat: state.seats.length, playerId, name, bot, memberId });
}

function newBot({ state, random }: Draft, strength: BotStrength): Sitter {
  const freeNames = BOT_NAMES.map((name) => `${name} Bot`).filter(
    (name) => !isNameTaken(state, name),
  );
  const playerId = `bot-${state.id}-${state.seq + 1}`;
  return { playerId, name: pick(random, freeNames), bot: strength, memberId: null };
}

export function createGame<G extends GameTypes>(
  rules: GameRules<G>,
  game: NewGame<G>,
  surroundings: Surroundings<G>,
): Decision<G> {
  const { id, code, leagueId, settings, host, opening } = game;
  checkRange('earshotSeconds', settings.earshotSeconds, 0, 60);
  checkRange('botDelayMs', settings.botDelayMs ?? 0, 0, 10_000);
  rules.checkSettings(settings);
  const { playerId, name } = host;
  const created = {
    type: 'GameCreated',
    id,
    kind: rules.kind,
    code,
    leagueId,
    settings,
    playerId,
    name,
    ...(opening && { opening }),
  } as const;
  const state = initialState<G>({ ...created, seq: 1, at: surroundings.now });
  const draft = new Draft(rules, state, surroundings);
  draft.emit(created);
  for (const sitter of game.sitters) seat(draft, sitter);
  return draft;
}

export const LOBBY_MOVES: TableMoveRules<'JOIN' | 'ADD_BOT' | 'START_GAME'> = {
  JOIN: {
    isUnlisted: true,
    phaseObjection: () => null,
    apply: (draft, { playerId }, { tableName }) =>
      join(draft, { playerId, name: tableName, bot: null, memberId: null }),
  },
  ADD_BOT: {
    roleObjection: unlessHost,
    phaseObjection: (state) =>
      unlessInLobby(state) ?? (state.settings.spoken ? NO_BOTS : ifFull(state)),
    apply: (draft, _mover, { strength }) => seat(draft, newBot(draft, strength)),
  },
  START_GAME: {
    roleObjection: unlessHost,
    phaseObjection(state, _actor, rules) {
      const needed = Math.max(rules.minPlayers, state.settings.spoken ? 2 : 1);
      const players = needed === 1 ? 'one player' : `${needed} players`;
      return (
        unlessInLobby(state) ??
        (state.seats.length < needed ? wrongPhase(`This game needs at least ${players}.`) : null)
      );
    },
    apply(draft) {
      draft.emit({ type: 'GameStarted' });
      draft.rules.start(draft);
    },
  },
};
