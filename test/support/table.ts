import { decideDue } from '../../server/src/engine/bots/bot.ts';
import { decide, decideEntry } from '../../server/src/engine/rules/decide.ts';
import { standingEntries } from '../../server/src/engine/rules/entries.ts';
import { createGame } from '../../server/src/engine/rules/lobby.ts';
import { decideAct } from '../../server/src/engine/rules/service-acts.ts';
import { tellEvent } from '../../server/src/engine/rules/tell.ts';
import { nextDue } from '../../server/src/engine/rules/timers.ts';
import { viewGame } from '../../server/src/engine/rules/view.ts';
import { Refusal } from '../../server/src/support/refusal.ts';
import { seededRandom } from './random.ts';

export const NAMES = 'Ann Ben Cy Di Eli Fay Gus Hal Ivy Jo Kit Lu'.split(' ');

/** A game played on the pure rules. A player's id is their name; a number stands for a seat. */
export class Table {
  now = Date.UTC(2027, 0, 1);
  log = [];
  organisers = [];
  savedEntries = new Map();

  constructor(game, { settings, props = null, players = 3, host = NAMES[0], seed = 1 }) {
    this.game = game;
    this.props = props;
    this.random = seededRandom(seed);
    const sitters = NAMES.slice(0, players).map((name) => ({
      playerId: name,
      name,
      bot: null,
      memberId: null,
    }));
    const lobby = { id: 'game', code: 'CDFGHJ', leagueId: null, settings, sitters };
    this.take(createGame(game.rules, { ...lobby, host: { playerId: host, name: host } }, this));
  }

  take(decision) {
    this.state = decision.state;
    this.log.push(...decision.events);
    return decision.events;
  }

  actor(who) {
    const playerId = typeof who === 'number' ? this.state.seats[who].playerId : who;
    return { playerId, name: playerId, isOrganiser: this.organisers.includes(playerId) };
  }

  /** Returns the move's events. */
  move(who, name, { step, deadline, ...input } = {}) {
    const attempt = { mover: this.actor(who), move: { name, ...input }, step, deadline };
    return this.take(decide(this.game.rules, this.state, attempt, this));
  }

  /** Saves what a player has typed and not sent. */
  enter(who, value) {
    const entry = decideEntry(this.game.rules, this.state, { mover: this.actor(who), value });
    this.savedEntries.set(entry.seat, entry);
  }

  get entries() {
    return standingEntries(this.game.rules, [...this.savedEntries.values()], this.log);
  }

  /** Something that the service does in its own name. Returns its events. */
  act(act) {
    return this.take(decideAct(this.game.rules, this.state, act, this));
  }

  /** The refusal that a move meets, or null when it goes through. */
  refusal(who, name, input) {
    try {
      this.move(who, name, input);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { code: error.code, message: error.message, ...error.details };
    }
  }

  start() {
    this.move(this.state.hostId, 'START_GAME');
    return this;
  }

  /** Goes to the next deadline or bot's move, `lateMs` after it is due, and returns its events. */
  runDue(lateMs = 0) {
    this.now = Math.max(this.now, nextDue(this.game.rules, this.state).at + lateMs);
    return this.take(decideDue(this.game, this.state, this.log, this));
  }

  view(who = 'spectator') {
    return viewGame(this.game.rules, this.state, this.actor(who), this.presence);
  }

  /** Events as a client that polls now gets them, or with 'LIVE' as a subscriber does. */
  told(events = this.log, listening = this.now) {
    return events.map((event) => tellEvent(this.game.rules, this.state, event, listening));
  }
}
