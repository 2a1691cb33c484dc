import { Clients } from '../../support/client.ts';
import { mutation, TestLeague } from '../../support/leagues.ts';
import { KINDS } from './choices.ts';
import { Match } from './match.ts';
import { Player } from './player.ts';

const PLAYERS_AT_A_TABLE = 3;
export const TYPED_NAMES = ['Cardboard', 'Paper'];

/** Tables that play one game after another, of both kinds, every other one for a league. */
export class Crowd {
  tables = [];

  constructor(run) {
    this.run = run;
  }

  /** Signing up takes no retry key, so it is done before the faults begin. */
  async gather(tableCount) {
    const clients = new Clients(this.run.cluster.nodes[0].server.url);
    const owner = await clients.account('Organiser');
    this.organiser = new Player(this.run, owner);
    this.league = await TestLeague.create(owner, TYPED_NAMES);
    for (let table = 0; table < tableCount; table++) {
      const guests = [];
      for (let seat = 0; seat < PLAYERS_AT_A_TABLE; seat++) {
        guests.push(await clients.guest(`Table ${table} seat ${seat}`));
      }
      await this.league.admit(guests[0]);
      this.tables.push(guests.map((guest) => new Player(this.run, guest)));
    }
  }

  /** Resolves once the run is closing and every game has ended. */
  async play() {
    await Promise.all(
      this.tables.map((players, table) =>
        this.playAt(players, table).catch((error) => {
          if (error.name !== 'AbortError') this.run.records.complain('clean', error.message);
        }),
      ),
    );
  }

  async playAt(players, table) {
    for (let round = table; !this.run.closing.aborted; round++) {
      const leagueId = round % 4 < 2 ? this.league.id : null;
      const key = `game-${table}-${round}`;
      const id = await new Match(this.run, players).play(KINDS[round % 2], key, leagueId);
      if (leagueId) await this.keepScore(players[0], id);
      await players[round % players.length].disconnect();
    }
  }

  /** Reading the league makes results of its games, so that happens amid the faults too. */
  async keepScore(member, gameId) {
    const { records, random } = this.run;
    const { results } = await member.get(
      `{ league(id: "${this.league.id}") { results(first: 100) { nodes { game { id } } } } }`,
    );
    if (!results.nodes.some(({ game }) => game?.id === gameId)) {
      records.complain('fresh', `The league did not list ${gameId}, which had ended.`);
    }
    if (random(2) === 0) return;
    records.typedResults.push(gameId);
    const [name, args] = this.league.recording(TYPED_NAMES.join(' '), {
      key: gameId,
      playedAt: '2020-01-01T20:00:00Z',
    });
    await this.organiser.get(...mutation(name, args));
  }

  /** For each instance, how many results it counts for each name. */
  readStandings() {
    const query = `{ league(id: "${this.league.id}") { standings { played member { name } } } }`;
    return Promise.all(
      this.organiser.clients.map(async (client) => {
        const { standings } = (await client.request(query)).league;
        return Object.fromEntries(standings.map(({ member, played }) => [member.name, played]));
      }),
    );
  }

  async leave() {
    await Promise.all(
      [this.organiser, ...this.tables.flat()].map((player) => player?.disconnect()),
    );
  }
}
