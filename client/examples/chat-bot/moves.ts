import type { Game, MoveOptions, PlayerAtTable, Table } from 'recall-night-client';
import { readDigits, readNumber, readPhrase, readSeat, readStrength } from '../terminal/reading.ts';

interface Typed {
  /** What follows the command's word. */
  readonly rest: string;
  readonly game: Game;
  readonly options: MoveOptions;
}

type Command<Mover> = (mover: Mover, typed: Typed) => Promise<unknown>;

function commands<Mover>(
  byWord: Record<string, Command<Mover>>,
): ReadonlyMap<string, Command<Mover>> {
  return new Map(Object.entries(byWord));
}

/** Made as the user. The server checks whose turn it is, and its refusals are fit to show. */
// prettier-ignore
export const PLAYER_MOVES = commands<PlayerAtTable>({
  draw: (me, { options }) => me.drawCard(options),
  answer: (me, { rest, options }) => me.answerDistraction(rest || null, options),
  swap: (me, { options }) => me.swapPrompt(options),
  recite: (me, { rest, options }) => me.recite(readDigits(rest), options),
  challenge: (me, { options }) => me.challenge(options),
  ok: (me, { options }) => me.waiveChallenge(options),

  write: (me, { rest, game, options }) =>
    me.writeCard(rest.split(',').map((text) => readPhrase(game, text)), options),
  pick: (me, { rest, game, options }) => me.pickPlayer(readSeat(game, rest), options),
  ask: (me, { rest, options }) => me.askPosition(readNumber(rest), options),
  guess: (me, { rest, game, options }) => me.guessPhrase(readPhrase(game, rest), options),
  pass: (me, { options }) => me.sayPass(options),
  wild: (me, { rest, game, options }) => me.playWildCard(readPhrase(game, rest), options),

  leave: (me, { options }) => me.leaveGame(options),
});

/** Made by the bot as the host, for anyone who has a seat. */
export const HOST_MOVES = commands<Table>({
  bot: (table, { rest, options }) => table.addBot(readStrength(rest), options),
  start: (table, { options }) => table.startGame(options),
  pause: (table, { options }) => table.pauseGame(options),
  resume: (table, { options }) => table.resumeGame(options),
  time: (table, { options }) => table.callTime(options),
  stop: (table, { options }) => table.abandonGame(options),
});

/** These would stay in the chat as notes. The game's own events say what the table may hear of them. */
export const WORDS_TO_REMOVE: ReadonlySet<string> = new Set([
  'answer',
  'recite',
  'write',
  'guess',
  'wild',
]);
