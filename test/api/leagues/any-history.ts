import { expect, test } from '@jest/globals';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';
import { seededRandom } from '../../support/random.ts';
import { memberFiguresOf, placeOf, rounded, standingsOf } from './expected-figures.ts';

const { pick, shuffled } = await globalThis.importBuilt('support/random.js');

const RUNS = Number(process.env.LEAGUE_PROPERTY_RUNS ?? 4);
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Olga'];
const TITLES = ['Azul', 'Bridge', 'Catan', 'Dixit'];
const POINTS_BY_PLACE = [5, 2.1, 1];
const STANDING = '{ member { name } rank played wins points }';

/** A league, and beside it the history that it should have, as plain values. */
class ModelledLeague {
  names = NAMES;
  titles = TITLES;
  seasonTitles = TITLES.slice(0, 2);
  entries = [];
  done = [];

  constructor(league, random) {
    Object.assign(this, { league, random });
    this.freeHours = shuffled(random, [...Array(100).keys()]);
  }

  get games() {
    return this.entries.filter(({ isVoid }) => !isVoid).map(({ game }) => game);
  }

  anyGame() {
    const { random } = this;
    const sides = [];
    for (const name of shuffled(random, this.names).slice(0, 1 + random(5))) {
      if (sides.length > 0 && random(3) === 0) pick(random, sides).names.push(name);
      else sides.push({ names: [name], strength: random(3) });
    }
    const isWon = sides.length === 1 ? random(2) === 0 : null;
    return { title: pick(random, this.titles), hour: this.freeHours.pop(), isWon, sides };
  }

  /** Says the same game in one of several ways. */
  inputOf(game) {
    const { random, league } = this;
    const way = pick(random, ['places', 'highest', 'lowest']);
    const places = game.sides.flatMap((side, index) =>
      side.names.map((name) => ({
        memberId: league.ids[name],
        team: side.names.length > 1 ? pick(random, ['team', 'TEAM']) + index : null,
        place: way === 'places' ? placeOf(game, side) : null,
        score: way === 'lowest' ? -side.strength : side.strength,
      })),
    );
    return {
      title: pick(random, [game.title, game.title.toUpperCase()]),
      playedAt: new Date(Date.UTC(2027, 0, 1, game.hour)).toISOString(),
      isWon: game.isWon,
      lowestWins: way === 'lowest',
      places: shuffled(random, places),
    };
  }

  send(...call) {
    return mutate(this.league.owner, ...call);
  }

  async record() {
    const game = this.anyGame();
    const input = { leagueId: this.league.id, ...this.inputOf(game) };
    const { id } = await this.send('recordResult', { 'input: RecordResultInput!': input });
    this.entries.push({ id, game });
  }

  async correct(entry) {
    entry.game = this.anyGame();
    const input = { id: entry.id, ...this.inputOf(entry.game) };
    await this.send('correctResult', { 'input: CorrectResultInput!': input });
  }

  async voidOrRestore(entry) {
    const names = entry.game.sides.flatMap((side) => side.names);
    if (new Set(names).size < names.length) return;
    await this.send(entry.isVoid ? 'restoreResult' : 'voidResult', { 'id: ID!': entry.id });
    entry.isVoid = !entry.isVoid;
  }

  async mergeTitles() {
    const [keep, drop] = shuffled(this.random, this.titles);
    if (!drop) return;
    const args = { 'leagueId: ID!': this.league.id, 'keep: String!': keep, 'drop: String!': drop };
    await this.send('mergeLeagueTitles', args, '{ name }');
    const merged = (title) => (title === drop ? keep : title);
    for (const { game } of this.entries) game.title = merged(game.title);
    this.seasonTitles = this.seasonTitles.map(merged);
    this.titles = this.titles.filter((title) => title !== drop);
    this.done.push('title merge');
  }

  async mergeMembers() {
    for (let tries = 0; tries < 3; tries++) {
      const [keep, drop] = shuffled(this.random, this.names);
      const haveMet = this.games.some(({ sides }) =>
        [keep, drop].every((name) => sides.some(({ names }) => names.includes(name))),
      );
      const refusal = await refused(this.league.owner, ...this.league.merging(keep, drop));
      expect(refusal).toBe(haveMet ? 'CONFLICT dropId' : null);
      if (haveMet) continue;
      for (const side of this.entries.flatMap(({ game }) => game.sides))
        side.names = side.names.map((name) => (name === drop ? keep : name));
      this.names = this.names.filter((name) => name !== drop);
      this.done.push('member merge');
      return;
    }
  }

  async check(seasonId) {
    const { games, titles } = this;
    const seen = await this.league.read(`
      all: standings ${STANDING}
      season: standings(seasonId: "${seasonId}") ${STANDING}
      one: standings(title: "${titles[0]}") ${STANDING}
      members {
        name winStreak { current longest } titles { title rating { mu } }
        headToHead { opponent { name } ahead level behind }
      }`);
    const plain = (lines) =>
      lines.map(({ member, ...line }) => ({ ...line, ...member, points: rounded(line.points) }));
    const among = (wanted) => games.filter(({ title }) => wanted.includes(title));
    expect(plain(seen.all)).toEqual(standingsOf(games));
    expect(plain(seen.season)).toEqual(standingsOf(among(this.seasonTitles), POINTS_BY_PLACE));
    expect(plain(seen.one)).toEqual(standingsOf(among([titles[0]])));
    const spelled = (title) => titles.find((each) => each.toUpperCase() === title.toUpperCase());
    expect(
      seen.members.map(({ titles: played, headToHead, ...member }) => ({
        ...member,
        against: Object.fromEntries(
          headToHead.map(({ opponent, ...rest }) => [opponent.name, rest]),
        ),
        ratings: Object.fromEntries(
          played.map(({ title, rating }) => [spelled(title), rating && rounded(rating.mu)]),
        ),
      })),
    ).toEqual(this.names.map((name) => memberFiguresOf(games, name)));
  }
}

export function testAnyHistory(cast) {
  test('with any games and sides, after any change, every figure is what the rules give', async () => {
    const done = new Set();
    for (let seed = 1; seed <= RUNS; seed++) {
      const random = seededRandom(seed);
      const league = await TestLeague.create(cast.olga, NAMES.slice(0, -1));
      const model = new ModelledLeague(league, random);
      // A season makes the titles that it lists, so each exists before a merge names it.
      await model.send(...league.seasoning({ titles: TITLES }));
      const season = await model.send(
        ...league.seasoning({ titles: model.seasonTitles, pointsByPlace: POINTS_BY_PLACE }),
      );
      for (let count = 0; count < 9; count++) await model.record();
      const steps = ['record', 'correct', 'voidOrRestore', 'mergeTitles', 'mergeMembers'];
      for (const step of shuffled(random, [...steps, ...steps])) {
        await model[step](pick(random, model.entries));
        await model.check(season.id);
      }
      for (const each of model.done) done.add(each);
      await model.send('deleteLeague', { 'id: ID!': league.id }, '');
    }
    expect([...done].sort()).toEqual(['member merge', 'title merge']);
  }, 600_000);

  test('games at one instant that differ only in teams or outcome count the same in any order', async () => {
    const games = [
      { teams: 'AAB', ranks: [1, 1, 1] },
      { teams: 'ABB', ranks: [1, 1, 1] },
      { teams: 'ABC', ranks: [1, 2, 2], playedAt: '2027-01-01T20:00:00Z' },
      { teams: 'AAA', ranks: [1, 1, 1], isWon: true },
      { teams: 'AAA', ranks: [1, 1, 1], isWon: false },
    ];
    const figures = [];
    for (const order of [games, games.toReversed()]) {
      const league = await TestLeague.create(cast.olga, ['Ann', 'Bo']);
      for (const { teams, ranks, ...input } of order) {
        const places = ['Ann', 'Bo', 'Olga'].map((name, index) => ({
          memberId: league.ids[name],
          place: ranks[index],
          team: teams[index],
        }));
        await league.record('Olga', { kind: 'OTHER', title: 'Go', places, ...input });
      }
      figures.push(
        await league.read(`members { rating(title: "Go") { mu } winStreak { current longest } }
          results { nodes { isWon places { team } } }`),
      );
    }
    expect(figures[0]).toEqual(figures[1]);
  });
}
