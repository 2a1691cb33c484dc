import { expect, jest, test } from '@jest/globals';
import { mutate, mutation, refused, TestLeague } from '../../support/leagues.ts';

const { insertResults } = await globalThis.importBuilt('leagues/results/store.js');
const { theLeague } = await globalThis.importBuilt('leagues/snapshot/transactions.js');
const { findOrMakeTitles } = await globalThis.importBuilt('leagues/titles/store.js');

const RESULT = '{ id kind title isWon places { place team score member { name } } }';

/** 'Ann,1,Red Bo,,,7' gives each member's name, place, team and score. */
function placesOf(league, text) {
  return text.split(' ').map((entry) => {
    const [name, place, team, score] = entry.split(',');
    const numberOf = (cell) => (cell ? Number(cell) : undefined);
    const memberId = league.ids[name];
    return { memberId, place: numberOf(place), team: team || undefined, score: numberOf(score) };
  });
}

const linesOf = ({ places }) =>
  places
    .map(({ member, place, team, score }) => [member.name, place, team, score].join())
    .map((line) => line.replace(/,+$/, ''))
    .join(' ');

const recording = (league, title, places, input) =>
  league.recording('Olga', { kind: 'OTHER', title, places: placesOf(league, places), ...input });
const play = (league, ...game) => mutate(league.owner, ...recording(league, ...game), RESULT);
const correcting = (input) => ['correctResult', { 'input: CorrectResultInput!': input }];
const updating = ({ id }, input) => [
  'updateLeagueTitle',
  { 'input: UpdateLeagueTitleInput!': { leagueId: id, ...input } },
  '{ name lowestWins }',
];
const merging = ({ id }, keep, drop) => [
  'mergeLeagueTitles',
  { 'leagueId: ID!': id, 'keep: String!': keep, 'drop: String!': drop },
  '{ name resultCount }',
];

async function titlesOf(league) {
  const { titles } = await league.read('titles { name resultCount }');
  return titles.map(({ name, resultCount }) => `${name} ${resultCount}`);
}

export function testTitles(cast) {
  const newLeague = () => TestLeague.create(cast.olga, ['Ann', 'Bo', 'Cy', 'Di']);

  test('a title matches in any letter case, and that of a refereed game means that game', async () => {
    const league = await newLeague();
    await play(league, 'Catan', 'Ann,1 Bo,2');
    const later = { kind: undefined, playedAt: '2027-01-09T20:00:00Z' };
    expect(await play(league, ' CATAN ', 'Ann,1 Bo,1', later)).toMatchObject({
      kind: 'OTHER',
      title: 'Catan',
      isWon: null,
    });
    expect(await play(league, 'no pass', 'Bo,1 Ann,2')).toMatchObject({
      kind: 'NO_PASS',
      title: 'No Pass',
    });
    expect((await league.read('titles { name resultCount lastPlayedOn }')).titles).toEqual([
      { name: 'Catan', resultCount: 2, lastPlayedOn: '2027-01-09' },
      { name: 'No Pass', resultCount: 1, lastPlayedOn: '2027-01-07' },
      { name: 'Distraction', resultCount: 0, lastPlayedOn: null },
    ]);
    expect(await league.standings('(title: "catan")')).toEqual(['1 Ann 3.5', '2 Bo 2.5']);
    expect(await league.standings('(kind: OTHER)')).toEqual(['1 Ann 3.5', '2 Bo 2.5']);
    expect(await league.standings('(title: "NO PASS")')).toEqual(['1 Bo 2', '2 Ann 1']);
    expect(await league.standings('(title: "Never played")')).toEqual([]);
  });

  test('places come from scores, and a title remembers that the lowest wins', async () => {
    const league = await newLeague();
    const scores = 'Ann,,,-2.5 Bo,,,7 Cy,,,7 Di,,,0';
    const lowestFirst = 'Ann,1,,-2.5 Di,2,,0 Bo,3,,7 Cy,3,,7';
    expect(linesOf(await play(league, 'Golf', scores))).toBe('Bo,1,,7 Cy,1,,7 Di,3,,0 Ann,4,,-2.5');
    expect(linesOf(await play(league, 'Golf', scores, { lowestWins: true }))).toBe(lowestFirst);
    expect(linesOf(await play(league, 'golf', scores))).toBe(lowestFirst);
    expect(linesOf(await play(league, 'Bridge', 'Ann,,NS,90 Bo,,ns Cy,,EW,120 Di,,EW,120'))).toBe(
      'Cy,1,EW,120 Di,1,EW,120 Ann,2,NS,90 Bo,2,NS',
    );
    const query = `member(id: "${league.ids.Ann}") { titles { title played wins bestScore } }`;
    expect((await league.read(query)).member.titles).toEqual([
      { title: 'Golf', played: 3, wins: 2, bestScore: -2.5 },
      { title: 'Bridge', played: 1, wins: 0, bestScore: 90 },
    ]);
    await league.configure({ isPublic: true });
    expect((await league.read(query, cast.max)).member.titles[0].bestScore).toBeNull();
  });

  test('what cannot be a result is refused with its cause, and leaves no title behind', async () => {
    const league = await newLeague();
    for (const [title, places, input, message] of [
      [null, 'Ann,1 Bo,2', {}, 'give its title'],
      [' ', 'Ann,1 Bo,2', {}, 'The title is empty'],
      ['GO', 'Ann,1 Bo,2', { kind: 'NO_PASS' }, 'The kind says No Pass'],
      ['GO', 'Ann,1', {}, 'whether it was won or lost'],
      ['GO', 'Ann,1,A Bo,1,A', {}, 'whether it was won or lost'],
      ['GO', 'Ann,1 Bo,2', { isWon: true }, 'Only a game with one side'],
      ['GO', 'Ann,1,A Bo,1,B', { isWon: true }, 'Only a game with one side'],
      ['GO', 'Ann,1,A Bo,2,A Cy,2', {}, 'Ann and Bo are in one team'],
      ['GO', 'Ann,1,A Bo,1,A Cy,3', {}, 'do not fit 2 sides'],
      ['GO', 'Ann,1 Ann,2', {}, 'Ann is in this result twice'],
      ['GO', 'Ann,1 Bo,,,3', {}, 'Bo has no place'],
      ['GO', 'Ann,,,3 Bo', {}, 'Bo has neither a place nor a score'],
      ['GO', 'Ann,,A,3 Bo,,A,4 Cy,,,5', {}, 'The team A has different scores'],
      ['GO', 'Ann,1,,1e13 Bo,2', {}, 'The score of Ann'],
      ['GO', Array(31).fill('Ann,1').join(' '), {}, '1 to 30 players, not 31'],
      ['No Pass', 'Ann,1 Bo,1', {}, 'Only one player has first place'],
      ['No Pass', 'Ann,1 Bo,2,A Cy,2,A', {}, 'no teams'],
      ['No Pass', 'Ann,1', { isWon: true }, '2 to 12 players, not 1'],
    ]) {
      const call = mutation(...recording(league, title, places, input));
      expect(await cast.olga.refusal(...call)).toMatchObject({
        code: 'BAD_USER_INPUT',
        message: expect.stringContaining(message),
      });
    }
    expect((await play(league, 'Go', 'Ann,1 Bo,2')).title).toBe('Go');
  });

  test('a correction keeps what it leaves out, and a mistyped title goes with its result', async () => {
    const league = await newLeague();
    const { id } = await play(league, 'pandemc', 'Ann,1 Bo,1', { isWon: false });
    const correct = (input) => mutate(cast.olga, ...correcting({ id, ...input }), RESULT);
    expect(await correct({ title: 'Pandemic' })).toMatchObject({ title: 'Pandemic', isWon: false });
    expect(await correct({ kind: 'OTHER', places: placesOf(league, 'Cy,1') })).toMatchObject({
      title: 'Pandemic',
      isWon: false,
    });
    expect(await titlesOf(league)).toEqual(['Pandemic 1', 'Distraction 0', 'No Pass 0']);
    expect(await refused(cast.olga, ...correcting({ id, kind: 'NO_PASS' }))).toBe(
      'BAD_USER_INPUT places',
    );
    expect(await correct({ places: placesOf(league, 'Cy,1 Di,2') })).toMatchObject({ isWon: null });
    expect(await correct({ kind: 'NO_PASS' })).toMatchObject({ title: 'No Pass' });
  });

  test('a refereed result in which people tie for first, as behind a bot, can be corrected', async () => {
    const league = await newLeague();
    const id = await league.record('Ann Bo');
    await cast.server.services.prisma.leagueResult.update({
      where: { id },
      data: { places: league.places('Ann=Bo'), revision: { increment: 1 } },
    });
    await league.add('Ed');
    expect(linesOf(await mutate(cast.olga, ...correcting({ id, round: 2 }), RESULT))).toBe(
      'Ann,1 Bo,1',
    );
    const giving = (order) => correcting({ id, places: league.places(order) });
    expect(linesOf(await mutate(cast.olga, ...giving('Ann=Cy'), RESULT))).toBe('Ann,1 Cy,1');
    await mutate(cast.olga, ...giving('Ann Cy'));
    expect(await refused(cast.olga, ...giving('Ann=Cy'))).toBe('BAD_USER_INPUT places');
  });

  test('a winning streak can be that of one game', async () => {
    const league = await newLeague();
    const games = [
      ['Go', 'Ann,1 Bo,2'],
      ['Chess', 'Bo,1 Ann,2'],
      ['Go', 'Ann,1 Bo,2'],
    ];
    for (const [index, game] of games.entries()) await play(league, ...game, { round: index + 1 });
    const { member } = await league.read(`member(id: "${league.ids.Ann}") {
      all: winStreak { current }
      go: winStreak(title: "go") { current }
      unplayed: winStreak(title: "Ludo") { current }
    }`);
    expect(member).toEqual({ all: { current: 1 }, go: { current: 2 }, unplayed: { current: 0 } });
  });

  test('a title can be renamed and merged, and seasons and the log follow', async () => {
    const league = await newLeague();
    const { id } = await play(league, 'Katan', 'Ann,1 Bo,2');
    await mutate(cast.olga, 'voidResult', { 'id: ID!': id });
    await play(league, 'Settlers', 'Ann,1 Bo,1');
    await play(league, 'Siedler', 'Cy,1 Di,2');
    await play(league, 'Nopass', 'Di,1 Bo,2');
    await mutate(cast.olga, ...league.seasoning({ titles: ['siedler', 'Chess'] }));
    const refusal = (call) => refused(cast.olga, ...call);
    const renaming = (title, name) => updating(league, { title, name });

    expect(await refusal(renaming('Settlers', 'SIEDLER'))).toBe('NAME_TAKEN name');
    expect(await refusal(renaming('Settlers', 'distraction'))).toBe('NAME_TAKEN name');
    expect(await refusal(renaming('No Pass', 'Pass'))).toBe('BAD_USER_INPUT title');
    expect(await refusal(renaming('Ludo', 'Pachisi'))).toBe('NOT_FOUND title');
    expect(await refusal(merging(league, 'Siedler', 'siedler'))).toBe('BAD_USER_INPUT drop');
    expect(await refusal(merging(league, 'No Pass', 'Settlers'))).toBe('CONFLICT drop');
    for (const call of [
      renaming('Settlers', 'katan'),
      renaming('katan', 'Katan'),
      merging(league, 'Katan', 'Siedler'),
      merging(league, 'No Pass', 'Nopass'),
    ])
      expect(await refusal(call)).toBeNull();

    expect((await titlesOf(league)).sort()).toEqual(['Distraction 0', 'Katan 2', 'No Pass 1']);
    const { titles } = await league.read('titles { name formerNames }');
    expect(Object.fromEntries(titles.map(({ name, formerNames }) => [name, formerNames]))).toEqual({
      Distraction: [],
      Katan: ['Settlers', 'Siedler'],
      'No Pass': ['Nopass'],
    });
    expect(await league.standings('(kind: NO_PASS)')).toEqual(['1 Di 2', '2 Bo 1']);
    const { seasons, log } = await league.read(
      'seasons { titles explanation } log(first: 1) { nodes { action title formerTitle } }',
    );
    expect(seasons[0].titles).toEqual(['Katan', 'Chess']);
    expect(seasons[0].explanation).toMatch(/^Only Katan and Chess count\./);
    expect(log.nodes).toEqual([
      { action: 'TITLES_MERGED', title: 'No Pass', formerTitle: 'Nopass' },
    ]);
  });

  test('a title keeps only its first ten former names, and can still be renamed', async () => {
    const league = await newLeague();
    await play(league, 'Go 10', 'Ann,1 Bo,2');
    for (let number = 10; number < 22; number++)
      await mutate(
        cast.olga,
        ...updating(league, { title: `Go ${number}`, name: `Go ${number + 1}` }),
      );
    const { titles } = await league.read('titles { name formerNames }');
    expect(titles[0]).toEqual({
      name: 'Go 22',
      formerNames: Array.from({ length: 10 }, (_, index) => `Go ${10 + index}`),
    });
  });

  test('a round of another game needs real cards, and its tables carry the title', async () => {
    const league = await newLeague();
    const { id: nightId } = await mutate(cast.olga, 'createNight', {
      'input: CreateNightInput!': { leagueId: league.id, date: '2027-01-15' },
    });
    const round = {
      nightId,
      kind: 'OTHER',
      title: 'Go',
      tables: [[league.ids.Ann, league.ids.Bo]],
    };
    const opening = (input) => ['openRound', { 'input: OpenRoundInput!': { ...round, ...input } }];
    expect(await refused(cast.olga, ...opening())).toBe('BAD_USER_INPUT realCards');
    expect(await refused(cast.olga, ...opening({ realCards: true, title: null }))).toBe(
      'BAD_USER_INPUT title',
    );
    await mutate(cast.olga, ...opening({ realCards: true }));
    await play(league, 'Go', 'Ann,1 Bo,2', { nightId, round: 1, table: 1 });
    await mutate(cast.olga, ...updating(league, { title: 'Go', name: 'Baduk' }));
    const { nights } = await league.read(
      'nights { nodes { tables { kind title result { title } } } }',
    );
    expect(nights.nodes[0].tables).toEqual([
      { kind: 'OTHER', title: 'Baduk', result: { title: 'Baduk' } },
    ]);
  });

  test('mixed seating parts those who have played together, even on one side', async () => {
    const league = await newLeague();
    for (const pair of ['Ann,1 Bo,1', 'Ann,1 Cy,1'])
      await play(league, 'Hanabi', pair, { isWon: true });
    const { id } = await mutate(cast.olga, 'createNight', {
      'input: CreateNightInput!': { leagueId: league.id, date: '2027-01-15' },
    });
    await mutate(cast.olga, 'setAttendance', {
      'nightId: ID!': id,
      'memberIds: [ID!]!': ['Ann', 'Bo', 'Cy', 'Di'].map((name) => league.ids[name]),
      'isPresent: Boolean!': true,
    });
    for (let tries = 0; tries < 5; tries++) {
      const { tables } = await cast.olga.request(
        `{ tables: proposeTables(nightId: "${id}", kind: OTHER, title: "Go", tableSize: 2) { name } }`,
      );
      const pairs = tables.map((table) =>
        table
          .map(({ name }) => name)
          .sort()
          .join(),
      );
      expect(pairs.sort()).toEqual(['Ann,Di', 'Bo,Cy']);
    }
  });

  test('an export has columns for teams, scores and outcomes only when it needs them', async () => {
    const league = await newLeague();
    await play(league, 'Bridge', 'Ann,1,=NS,-1.5 Bo,1,=NS Cy,2', { round: 1 });
    await play(league, 'Hanabi', 'Di,1', { isWon: false, round: 2 });
    await play(league, 'Go', 'Ann,1 Bo,1', { round: 3 });
    const exported = async (args) => {
      const { exportResults } = await league.read(`exportResults${args} { name base64 }`);
      const text = Buffer.from(exportResults.base64, 'base64').toString();
      return [
        exportResults.name,
        ...text.trim().replaceAll('2027-01-07,20:00:00,', '').split('\r\n'),
      ];
    };
    expect(await exported('')).toEqual([
      'Thursdays results.csv',
      'date,time,result,round,table,game,name,place,team,score,outcome',
      "1,1,,Bridge,Ann,1,'=NS,-1.5,",
      "1,1,,Bridge,Bo,1,'=NS,,",
      '1,1,,Bridge,Cy,2,,,',
      '2,2,,Hanabi,Di,1,,,lost',
      '3,3,,Go,Ann,1,,,',
      '3,3,,Go,Bo,1,,,',
    ]);
    expect(await exported('(title: "go")')).toEqual([
      'Thursdays Go results.csv',
      'date,time,result,round,table,game,name,place',
      '1,3,,Go,Ann,1',
      '1,3,,Go,Bo,1',
    ]);
  });

  test('reading a league takes as many statements with 200 titles as with 2', async () => {
    const { leagues, database } = cast.server.services;
    async function statementsWith(titleCount) {
      const league = await newLeague();
      const organiser = { playerId: cast.olga.id };
      await leagues.transactions.commit(organiser, theLeague(league.id), null, async (change) => {
        const names = Array.from({ length: titleCount * 5 }, (_, index) => ({
          name: `Game ${index % titleCount}`,
        }));
        const results = (await findOrMakeTitles(change, names)).map(({ id, kind }, index) => ({
          id: `${league.id}${index}`,
          kind,
          titleId: id,
          playedAt: Date.UTC(2026, 0, 1, index),
          places: placesOf(league, 'Ann,1,A Bo,1,A Cy,2'),
        }));
        await insertResults(change, results);
      });
      const counts = [];
      for (let reading = 0; reading < 2; reading++) {
        const statements = jest.spyOn(database.pool.Client.prototype, 'query');
        const { titles } = await league
          .read(
            `titles { name resultCount } standings { points member { name } }
            members { titles(first: 200) { rating { mu } } } results { nodes { title } }`,
          )
          .finally(() => {
            // The server sends notices and checks its database by itself, at any time.
            const texts = statements.mock.calls.map(([sent]) => sent.text ?? sent);
            counts.push(texts.filter((text) => !/^SELECT (1$|pg_notify)/.test(text)).length);
            statements.mockRestore();
          });
        expect(titles.filter(({ resultCount }) => resultCount === 5)).toHaveLength(titleCount);
      }
      return counts;
    }
    expect(await statementsWith(2)).toEqual([3, 2]);
    expect(await statementsWith(200)).toEqual([3, 2]);
  });
}
