import { distractionBot } from '../../server/src/games/distraction/bot/bot.ts';
import { numberOf } from '../../server/src/games/distraction/rules/cards.ts';
import {
  DEFAULT_DISTRACTION_SETTINGS,
  distractionRules,
} from '../../server/src/games/distraction/rules/rules.ts';
import { Table } from './table.ts';

export const DISTRACTION = { rules: distractionRules, bot: distractionBot };

export function deckOf(size) {
  const cards = Array.from({ length: size }, (_, index) => {
    const id = String.fromCharCode(97 + index);
    return { id, blue: `Blue ${id}`, purple: `Purple ${id}` };
  });
  return { deckId: 'deck', version: 3, name: 'Test deck', cards };
}

/** Distraction on the pure rules. No card is orange unless the settings say so. */
export class DistractionTable extends Table {
  constructor({ players, host, seed, deck = deckOf(5), ...settings } = {}) {
    super(DISTRACTION, {
      settings: { ...DEFAULT_DISTRACTION_SETTINGS, orangeCards: 0, ...settings },
      props: deck,
      players,
      host,
      seed,
    });
  }

  get turn() {
    return this.state.play.turnSeat;
  }

  get pile() {
    return this.state.play.pile.map(numberOf);
  }

  /** The pile with its bottom number changed. */
  get wrongPile() {
    return this.pile.with(0, (this.pile[0] % 9) + 1);
  }

  /** Draws for whoever's turn it is, and gets past any prompt. */
  draw() {
    this.move(this.turn, 'DRAW_CARD');
    if (this.state.wait.phase === 'DISTRACTED') this.move(this.turn, 'ANSWER_DISTRACTION');
    return this;
  }

  recite(numbers = this.pile) {
    this.move(this.turn, 'RECITE', { numbers });
    return this;
  }

  waiveAll() {
    while (this.state.wait?.phase === 'CHALLENGE_WINDOW') {
      this.move(this.state.wait.seats[0], 'WAIVE_CHALLENGE');
    }
    return this;
  }

  /** Plays turns that are right and unchallenged. */
  play(turns = 1) {
    for (let turn = 0; turn < turns; turn++) this.draw().recite().waiveAll();
    return this;
  }

  /** Plays a turn that `challenger` challenges, and that the reciter proves. */
  loseChallenge(challenger) {
    this.draw().recite().move(challenger, 'CHALLENGE');
    return this.recite();
  }

  /** Plays a wrong turn that `challenger` catches. */
  catchBluff(challenger) {
    this.draw().recite(this.wrongPile).move(challenger, 'CHALLENGE');
    return this.recite();
  }

  facts() {
    return distractionRules.summarise(this.state, this.log);
  }

  /** The newest event of a type, as a live listener heard it. */
  last(type) {
    return this.told([this.log.findLast((event) => event.type === type)], 'LIVE')[0];
  }
}

/** A game under way in which seat 0 starts. `handSizes` cuts the hands down, to get near the end. */
export function started({ handSizes, ...options } = {}) {
  for (let seed = 1; ; seed++) {
    const table = new DistractionTable({ players: handSizes?.length, seed, ...options }).start();
    if (table.turn !== 0) continue;
    if (!handSizes) return table;
    const { play } = table.state;
    const hands = play.hands.map((hand, seat) => hand.slice(0, handSizes[seat]));
    const cut = play.hands.flatMap((hand, seat) => hand.slice(handSizes[seat]));
    table.state = { ...table.state, play: { ...play, hands, aside: [...play.aside, ...cut] } };
    return table;
  }
}
