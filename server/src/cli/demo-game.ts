import { setTimeout as sleep } from 'node:timers/promises';
import { playAmongBots } from '../engine/bots/bot-game.ts';
import type { Bot } from '../engine/bots/bot.ts';
import { distractionBot } from '../games/distraction/bot/bot.ts';
import { noPassBot } from '../games/no-pass/bot/bot.ts';
import { BUILT_IN_CARDS } from '../decks/built-in-cards.ts';
import {
  DEFAULT_DISTRACTION_SETTINGS,
  distractionRules,
} from '../games/distraction/rules/rules.ts';
import { DEFAULT_NO_PASS_SETTINGS, noPassRules } from '../games/no-pass/rules/rules.ts';
import { itemAt, type Random } from '../support/random.ts';
import { decide } from '../engine/rules/decide.ts';
import type { GameRules } from '../engine/rules/game-rules.ts';
import { createGame } from '../engine/rules/lobby.ts';
import { tellEvent } from '../engine/rules/tell.ts';
import type { Decision, GameState, GameTypes, TableMove } from '../engine/rules/types.ts';
import { viewResult } from '../engine/rules/view.ts';

export interface DemoGame {
  readonly rules: GameRules;
  readonly bot: Bot;
  readonly settings: GameTypes['settings'];
  readonly props: unknown;
}

/** By the name that `--game` takes. */
export const DEMO_GAMES = {
  distraction: {
    rules: distractionRules,
    bot: distractionBot,
    settings: DEFAULT_DISTRACTION_SETTINGS,
    props: {
      deckId: 'demo',
      version: 1,
      name: 'the built-in deck',
      cards: BUILT_IN_CARDS.map((card, index) => ({ id: String(index), ...card })),
    },
  },
  'no-pass': {
    rules: noPassRules,
    bot: noPassBot,
    settings: DEFAULT_NO_PASS_SETTINGS,
    props: null,
  },
} satisfies Record<string, DemoGame>;

export interface Performance {
  readonly players: number;
  readonly paceMs: number;
  readonly random: Random;
  readonly print: (line: string) => void;
}

const HOST = { playerId: 'host', name: 'The host' };
const STRENGTHS = ['HARD', 'MEDIUM', 'EASY'] as const;
/** They would drown out the game. */
const UNPRINTED = new Set(['GameCreated', 'PlayerJoined', 'ChallengeWaived', 'RecitationStood']);

function startGame(
  { rules, settings, props }: DemoGame,
  players: number,
  random: Random,
): Decision {
  const surroundings = { now: Date.now(), random, props };
  const lobby = { id: 'demo', code: 'DEMO', leagueId: null, settings, host: HOST, sitters: [] };
  const mover = { playerId: HOST.playerId, isOrganiser: false };
  const seatings = Array.from({ length: players }, (_, seat): TableMove => {
    return { name: 'ADD_BOT', strength: itemAt(STRENGTHS, seat % STRENGTHS.length) };
  });
  return [...seatings, { name: 'START_GAME' }].reduce<Decision>(
    (soFar, move) => {
      const { state, events } = decide(rules, soFar.state, { mover, move }, surroundings);
      return { state, events: [...soFar.events, ...events] };
    },
    createGame(rules, lobby, surroundings),
  );
}

function describeBot(state: GameState, seat: number): string {
  const { name, bot } = itemAt(state.seats, seat);
  return `${name} (${bot?.toLowerCase()})`;
}

/** Plays a game among bots on the rules alone, and prints what a spectator would hear. */
export async function performDemo(game: DemoGame, show: Performance): Promise<void> {
  const { players, paceMs, random, print } = show;
  const narrate = async ({ state, events }: Decision): Promise<void> => {
    const lines = events
      .filter((event) => !UNPRINTED.has(event.type))
      .map((event) => tellEvent(game.rules, state, event, 'LIVE').text);
    for (const line of lines) print(line);
    if (lines.length > 0 && paceMs > 0) await sleep(paceMs);
  };

  const start = startGame(game, players, random);
  let { state } = start;
  const bots = state.seats.map((_, seat) => describeBot(state, seat));
  print(`${game.rules.title}, played by ${bots.join(', ')}.\n`);
  await narrate(start);
  for (const decision of playAmongBots(game, start, { random, props: game.props })) {
    await narrate(decision);
    state = decision.state;
  }
  if (!state.result) return;
  print('');
  for (const { place, seat } of viewResult(state, state.result).placings) {
    print(`${place}. ${describeBot(state, seat.index)}`);
  }
}
