import type { MoveName, Table } from 'recall-night-client';
import {
  readDigits,
  readNumber,
  readPhrase,
  readSeat,
  readStrength,
  TypingError,
} from './reading.ts';

interface Command {
  readonly move: MoveName;
  readonly word: string;
  readonly takes?: string;
  /** The obvious thing to do, so its word may be left out. */
  readonly isUsual?: boolean;
  run(table: Table, rest: string): Promise<unknown>;
}

const PHRASE = 'NAME ADJECTIVE NOUN';

// prettier-ignore
const COMMANDS: readonly Command[] = [
  { move: 'DRAW_CARD', word: 'draw', isUsual: true, run: (table) => table.drawCard() },
  { move: 'ANSWER_DISTRACTION', word: 'answer', takes: 'ANYTHING', isUsual: true,
    run: (table, rest) => table.answerDistraction(rest || null) },
  { move: 'RECITE', word: 'recite', takes: 'NUMBERS', isUsual: true,
    run: (table, rest) => table.recite(readDigits(rest)) },
  { move: 'WAIVE_CHALLENGE', word: 'ok', isUsual: true, run: (table) => table.waiveChallenge() },
  { move: 'CHALLENGE', word: 'challenge', run: (table) => table.challenge() },

  { move: 'WRITE_CARD', word: 'write', takes: `${PHRASE}, ...`, isUsual: true,
    run: (table, rest) => table.writeCard(rest.split(',').map((text) => readPhrase(table.game, text))) },
  { move: 'PICK_PLAYER', word: 'pick', takes: 'NAME', isUsual: true,
    run: (table, rest) => table.pickPlayer(readSeat(table.game, rest)) },
  { move: 'ASK_POSITION', word: 'ask', takes: 'NUMBER', isUsual: true,
    run: (table, rest) => table.askPosition(readNumber(rest)) },
  { move: 'GUESS_PHRASE', word: 'guess', takes: PHRASE, isUsual: true,
    run: (table, rest) => table.guessPhrase(readPhrase(table.game, rest)) },
  { move: 'SAY_PASS', word: 'pass', isUsual: true, run: (table) => table.sayPass() },
  { move: 'SAY_NO_PASS', word: 'no', run: (table) => table.sayNoPass() },
  { move: 'PLAY_WILD_CARD', word: 'wild', takes: PHRASE,
    run: (table, rest) => table.playWildCard(readPhrase(table.game, rest)) },

  { move: 'FINISH_SPEAKING', word: 'done', isUsual: true, run: (table) => table.finishSpeaking() },
  { move: 'ADD_BOT', word: 'bot', takes: '[easy|hard]', run: (table, rest) => table.addBot(readStrength(rest)) },
  { move: 'START_GAME', word: 'start', run: (table) => table.startGame() },
  { move: 'ADVANCE', word: 'next', run: (table) => table.advance() },
  { move: 'PAUSE_GAME', word: 'pause', run: (table) => table.pauseGame() },
  { move: 'RESUME_GAME', word: 'resume', run: (table) => table.resumeGame() },
  { move: 'CALL_TIME', word: 'time', run: (table) => table.callTime() },
  { move: 'REMOVE_PLAYER', word: 'remove', takes: 'NAME',
    run: (table, rest) => table.removePlayer(readSeat(table.game, rest)) },
  { move: 'ABANDON_GAME', word: 'abandon', run: (table) => table.abandonGame() },
  { move: 'LEAVE_GAME', word: 'leave', run: (table) => table.leaveGame().then(() => table.close()) },
];

function usage({ word, takes }: Command): string {
  return takes ? `${word} ${takes}` : word;
}

/** The server says which moves are open, so this client knows no rules. */
function openCommands(table: Table): Command[] {
  return COMMANDS.filter(({ move }) => table.can(move));
}

export function describeCommands(table: Table): string[] {
  const open = openCommands(table);
  const usual = open.find(({ isUsual }) => isUsual);
  const others = open.filter((command) => command !== usual).map(usage);
  return [
    ...(usual
      ? [`Your move, ${usual.word}: ${usual.takes ? `type ${usual.takes}` : 'press Enter'}`]
      : []),
    ...(others.length > 0 ? [`You can type: ${others.join(' | ')}`] : []),
  ];
}

export async function obey(table: Table, line: string): Promise<void> {
  const text = line.trim();
  const [first = ''] = text.split(/\s/);
  const rest = text.slice(first.length).trim();
  const open = openCommands(table);
  // "time flies" is an answer to a distraction, and only "time" by itself calls time.
  const named = open.find(({ word, takes }) => word === first.toLowerCase() && (takes || !rest));
  const usual = open.find(({ isUsual, takes }) => isUsual && (takes || !text));
  if (named) await named.run(table, rest);
  else if (usual) await usual.run(table, text);
  else if (text) throw new TypingError(`"${first}" is not something that you can do now.`);
}
