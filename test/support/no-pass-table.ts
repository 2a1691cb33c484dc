import { noPassBot } from '../../server/src/games/no-pass/bot/bot.ts';
import {
  DEFAULT_NO_PASS_SETTINGS,
  noPassRules,
} from '../../server/src/games/no-pass/rules/rules.ts';
import { Table } from './table.ts';

export const noPass = { rules: noPassRules, bot: noPassBot };

const ADJECTIVES = 'wobbly sneezing purple haunted tiny crunchy royal soggy'.split(' ');
const NOUNS =
  'teapot walrus banjo cactus igloo kazoo mitten noodle ostrich pickle quilt radish'.split(' ');

export const phrase = (personSeat, adjective, noun) => ({ personSeat, adjective, noun });
export const WRONG = phrase(0, 'utterly', 'mistaken');
export const FRESH = phrase(1, 'brand-new', 'gizmo');

/** The card that a seat writes in these tests. No two phrases in a game are alike. */
export function cardOf(seat, size = 4) {
  return ADJECTIVES.slice(0, size).map((adjective, i) => phrase(i % 2, adjective, NOUNS[seat]));
}

export const types = (events) => events.map((event) => event.type);

/** A game of No Pass on the pure rules, in its lobby. Other options are settings. */
export class NoPassTable extends Table {
  constructor({ players, host, seed, bots = [], ...settings } = {}) {
    super(noPass, { players, host, seed, settings: { ...DEFAULT_NO_PASS_SETTINGS, ...settings } });
    for (const strength of bots) this.move(this.state.hostId, 'ADD_BOT', { strength });
  }

  get phase() {
    return this.view().noPassPhase;
  }

  get guesser() {
    return this.view().guesserSeat;
  }

  get timeLeft() {
    return this.view().deadline - this.now;
  }

  ofHolders(field) {
    return this.view().holders.map((holder) => holder[field]);
  }

  /** Starts the game and writes every human's card: `cards[seat]`, or else the usual one. */
  toReading(cards = []) {
    this.start();
    for (const [seat, { bot }] of this.state.seats.entries()) {
      const phrases = cards[seat] ?? cardOf(seat, this.state.settings.phrasesPerCard);
      if (!bot) this.move(seat, 'WRITE_CARD', { phrases });
    }
    while (this.phase === 'WRITING') this.runDue();
    return this;
  }

  toGuessing(cards) {
    this.toReading(cards);
    while (this.phase === 'READING') this.runDue();
    return this;
  }

  ask(holder, position = 1) {
    this.move(this.guesser, 'PICK_PLAYER', { seat: holder });
    this.move(holder, 'ASK_POSITION', { position });
    return this;
  }

  guess(guessed) {
    return this.move(this.guesser, 'GUESS_PHRASE', { phrase: guessed });
  }

  /** The guesser picks `holder`, and rightly recalls what the holder can read. */
  recall(holder, position = 1) {
    return this.ask(holder, position).guess(this.view(holder).myCard[position - 1]);
  }

  getPassFrom(...holders) {
    for (const holder of holders) {
      this.recall(holder);
      if (this.phase === 'VERDICT') this.move(holder, 'SAY_PASS');
    }
    return this;
  }

  miss(holder, position = 1) {
    return this.ask(holder, position).guess(WRONG);
  }

  /** Lets timers and bots play on until the game stops. */
  playOut() {
    while (this.state.status === 'PLAYING') this.runDue();
    return this;
  }
}
