import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { mutation } from '../../support/leagues.ts';
import { chooseMove } from './choices.ts';
import { UPDATE } from './player.ts';

/** What an honest player meets when someone else, or a timer, was quicker. */
const FAIR_REFUSALS = ['STALE_MOVE', 'CHALLENGE_TOO_LATE', 'WRONG_PHASE', 'NOT_YOUR_TURN'];

/** Any player may end a pause for everyone being away, but only until one of them has. */
const isFair = (name, refusal) =>
  FAIR_REFUSALS.includes(refusal) || (name === 'resumeGame' && refusal === 'FORBIDDEN');

const hasEnded = (game) => ['FINISHED', 'ABANDONED'].includes(game?.status);

/** One game, from its lobby to its end, among some players and a bot. */
export class Match {
  views = [];
  changes = new EventEmitter();

  constructor(run, players) {
    Object.assign(this, run, { players, stepLimit: 15 + run.random(60) });
  }

  async play({ name, settings }, key, leagueId) {
    const { players } = this;
    const [host] = players;
    const input = { [`input: ${name}GameInput!`]: { ...settings, key, leagueId } };
    const { id, code } = await host.get(...mutation(`create${name}Game`, input, '{ id code }'));
    const names = players.map((player) => player.name);
    this.record = {
      id,
      isLeague: Boolean(leagueId),
      names,
      moves: [],
      streams: players.map(() => []),
    };
    this.records.games.push(this.record);

    for (const player of players)
      await player.get(...mutation('joinGame', { 'code: String!': code }));
    await this.move(0, ['addBot']);
    await this.move(0, ['startGame']);
    await Promise.all(
      players.flatMap((player, seat) => [
        player.follow(id, this.record.streams[seat], (game) => this.see(seat, game)),
        this.takeTurns(seat),
      ]),
    );
    return id;
  }

  see(seat, game) {
    if (this.views[seat]?.seq >= game.seq) return;
    this.views[seat] = game;
    this.changes.emit(`seat-${seat}`);
  }

  async takeTurns(seat) {
    const { random, signal } = this;
    while (!hasEnded(this.views[seat])) {
      await setTimeout(random(2 * this.thinkMs), null, { signal });
      const game = this.views[seat];
      const choice = game && this.choose(game);
      if (choice) await this.move(seat, choice, game.step);
      if (this.views[seat] === game && !hasEnded(game))
        await once(this.changes, `seat-${seat}`, { signal });
    }
  }

  choose(game) {
    const isOver = game.step > this.stepLimit || this.closing.aborted;
    if (isOver && game.legalMoves.includes('CALL_TIME')) return ['callTime'];
    const isDawdling = game.deadline !== null && this.random(60) === 0;
    return isDawdling ? null : chooseMove(game, this.views, this.random);
  }

  async move(seat, [name, args], step) {
    const { record, records, random } = this;
    const player = this.players[seat];
    const sent = { key: `move-${record.moves.length}`, playerId: player.id, replies: [] };
    record.moves.push(sent);
    const move = { gameId: record.id, key: sent.key, step };
    const request = mutation(name, { 'move: MoveInput!': move, ...args }, UPDATE);

    // An impatient client sends the move to the other instance too, before any answer.
    const clients = random(10) === 0 ? player.clients : [player.anyClient()];
    const answers = await Promise.all(clients.map((client) => player.ask(...request, client)));
    for (const { reply, refusal } of answers) {
      if (reply) {
        sent.replies.push(reply.events);
        this.see(seat, reply.game);
      } else if (!isFair(name, refusal)) {
        records.complain('clean', `${name} in ${record.id} was answered with ${refusal}.`);
      }
    }
    if (sent.replies.length === 0) return void (sent.refusal = answers[0].refusal);
    records.acknowledged++;
    if (random(10) === 0) await this.readBack(seat);
  }

  async readBack(seat) {
    const { id } = this.record;
    const { seq } = this.views[seat];
    const game = await this.players[seat].get('query ($id: ID!) { game(id: $id) { seq } }', { id });
    if (game.seq < seq)
      this.records.complain('fresh', `${id} was read at ${game.seq}, after ${seq}.`);
  }
}
