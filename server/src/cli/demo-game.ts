import { setTimeout as sleep } from 'node:timers/promises';
import { playAmongBots } from '../engine/bots/bot-game.ts';
import { decide } from '../engine/rules/decide.ts';
import { createGame } from '../engine/rules/lobby.ts';
import { tellEvent } from '../engine/rules/tell.ts';
import type { Decision, GameState, TableMove } from '../engine/rules/types.ts';
import { viewResult } from '../engine/rules/view.ts';
import { GAMES } from '../games/index.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { itemAt, type Random } from '../support/random.ts';

/** By the name that `--game` takes: a game's kind, in lower case and with hyphens. */
export const DEMO_GAMES = new Map(
  GAMES.map((game) => [game.rules.kind.toLowerCase().replaceAll('_', '-'), game]),
);

export interface DemoOutput {
  readonly players: number;
  readonly paceMs: number;
  readonly random: Random;
  readonly print: (line: string) => void;
}

const HOST = { playerId: 'host', name: 'The host' };
const STRENGTHS = ['HARD', 'MEDIUM', 'EASY'] as const;
const LOBBY_EVENTS = ['GameCreated', 'PlayerJoined'];

function startGame(
  { rules, defaultSettings: settings, demo }: GamePlugin,
  players: number,
  random: Random,
): Decision {
  const surroundings = { now: Date.now(), random, props: demo?.props };
  const lobby = { id: 'demo', code: 'DEMO', leagueId: null, settings, host: HOST, sitters: [] };
  const mover = { ...HOST, isOrganiser: false };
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
export async function printDemo(game: GamePlugin, show: DemoOutput): Promise<void> {
  const { players, paceMs, random, print } = show;
  const unprinted = [...LOBBY_EVENTS, ...(game.demo?.unprinted ?? [])];
  const narrate = async ({ state, events }: Decision): Promise<void> => {
    const lines = events
      .filter((event) => !unprinted.includes(event.type))
      .map((event) => tellEvent(game.rules, state, event, 'LIVE').text);
    for (const line of lines) print(line);
    if (lines.length > 0 && paceMs > 0) await sleep(paceMs);
  };

  const start = startGame(game, players, random);
  let { state } = start;
  const bots = state.seats.map((_, seat) => describeBot(state, seat));
  print(`${game.rules.title}, played by ${bots.join(', ')}.\n`);
  await narrate(start);
  for (const decision of playAmongBots(game, start, { random, props: game.demo?.props })) {
    await narrate(decision);
    state = decision.state;
  }
  if (!state.result) return;
  print('');
  for (const { place, seat } of viewResult(game.rules, state, state.result).placings) {
    print(`${place}. ${describeBot(state, seat.index)}`);
  }
}
