import { expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

const sample = (name) => readFileSync(`test/leagues/fixtures/${name}`);
const EXPECTED = JSON.parse(sample('expected.json'));
const COUNTS =
  '{ importId addedCount pointsCount knownCount correctionCount replacedCount newMembers }';
const HISTORY =
  'results { nodes { playedAt title isWon isVoid places { place team score member { name } } } }';
const SHEET = `Date,Game,1st,2nd,3rd
2026-03-04,Azul,Ann,Bo,Cy
2026-03-11,Azul,Bo,Ann,Cy
2026-03-11,Skull,Cy,Ann,
`;
const CORRECTED = SHEET.replace('Bo,Ann,Cy', 'Cy,Bo,Ann');

export function testImportedHistory(cast) {
  const upload = (content) => ({
    name: 'history',
    base64: Buffer.from(content).toString('base64'),
  });
  const importing = (league, content, input, selection = COUNTS) => [
    'importResults',
    { 'input: ImportResultsInput!': { leagueId: league.id, file: upload(content), ...input } },
    selection,
  ];
  const run = (...args) => mutate(cast.olga, ...importing(...args));
  const undo = ({ importId }) => mutate(cast.olga, 'undoImport', { 'id: ID!': importId });
  const create = (...args) => TestLeague.create(cast.olga, ...args);

  async function standingsOf(content) {
    const league = await create();
    await run(league, content);
    return league.standings();
  }

  test.each(Object.keys(EXPECTED))(
    '%s is read with no help, and adds nothing the second time',
    async (name) => {
      const league = await create([], 'Europe/Berlin');
      const { added, skipped, firstPoints } = await run(
        league,
        sample(name),
        {},
        '{ added { date title isWon places { name place team } } skipped { row } firstPoints { name date points } }',
      );
      const results = added.map(({ date, title, isWon, places }) => {
        const teams = [...new Set(places.flatMap(({ team }) => team ?? []))].map((team) =>
          places.filter((each) => each.team === team).map((each) => each.name),
        );
        const placed = Object.fromEntries(places.map((each) => [each.name, each.place]));
        return { date, title, places: placed, teams: teams[0] && teams, isWon: isWon ?? undefined };
      });
      const points = {};
      for (const cell of firstPoints)
        points[cell.name] = { ...points[cell.name], [cell.date]: cell.points };
      expect({ results, points, skipped: skipped.length }).toEqual({
        results: [],
        points: {},
        skipped: 0,
        ...EXPECTED[name],
      });
      expect(await run(league, sample(name))).toMatchObject({
        importId: null,
        knownCount: added.length + firstPoints.length,
      });
    },
  );

  test('an export with teams, scores, shared wins and one side reads back whole', async () => {
    const league = await create(['Ann', 'Bo']);
    await run(league, sample('bg-stats.json'));
    const other = { kind: 'OTHER', title: 'Go' };
    await league.record('Ann=Bo', other);
    await league.record('Ann=Bo', { ...other, isWon: true });
    const places = [{ memberId: league.ids.Bo, place: 1, score: -1.125 }];
    await league.record('Bo', { ...other, isWon: false, places });
    const file = Buffer.from(
      (await league.read('exportResults { base64 }')).exportResults.base64,
      'base64',
    );
    expect(await run(league, file)).toMatchObject({ addedCount: 0, knownCount: 8 });

    const copy = await create();
    await run(copy, file);
    const historyOf = async (each) =>
      (await each.read(HISTORY)).results.nodes.map((result) => JSON.stringify(result)).sort();
    expect(await historyOf(copy)).toEqual(await historyOf(league));
    expect(await copy.read('titles { name lowestWins }')).toEqual(
      await league.read('titles { name lowestWins }'),
    );
  });

  test('a later export adds only its new plays, even a rematch that ended alike, and offers what changed', async () => {
    const league = await create();
    const file = JSON.parse(sample('bg-stats.json'));
    await run(league, JSON.stringify(file));
    const rematch = { ...file, plays: [{ ...file.plays[0], uuid: 'rematch' }] };
    expect(await run(league, JSON.stringify(rematch))).toMatchObject({
      addedCount: 1,
      correctionCount: 0,
    });
    file.players[0].name = 'Ana B';
    file.plays[1].playDate = '2026-03-05 20:00:00';
    const names = [{ name: 'Ana B', countAs: 'Ana' }];
    expect(
      await run(league, JSON.stringify(file), { names, onCorrection: 'REPLACE' }),
    ).toMatchObject({ knownCount: 4, addedCount: 1, replacedCount: 1 });
  });

  test('a corrected game is never counted twice, and replacing it gives a clean history until that is undone', async () => {
    const league = await create();
    await run(league, SHEET);
    const { firstCorrections } = await run(
      league,
      CORRECTED,
      {},
      '{ firstCorrections { id isSure choice oldResult { date } newResult { row } } }',
    );
    expect(firstCorrections).toMatchObject([
      { isSure: true, choice: 'SKIP', oldResult: { date: '2026-03-11' }, newResult: { row: 3 } },
    ]);
    const original = await standingsOf(SHEET);
    expect(await league.standings()).toEqual(original);

    const replacing = await run(league, CORRECTED, {
      corrections: [{ id: firstCorrections[0].id, choice: 'REPLACE' }],
    });
    expect(await league.standings()).toEqual(await standingsOf(CORRECTED));
    expect(await run(league, CORRECTED)).toMatchObject({ knownCount: 3 });
    const back = await run(league, SHEET, { onCorrection: 'REPLACE' });
    expect(await league.standings()).toEqual(original);
    for (const each of [replacing, back]) {
      await undo(each);
      expect(await league.standings()).toEqual(original);
    }
  });

  test.each([
    ['date', '2026-03-04', '2025-03-04'],
    ['title', 'Skull', 'Skull King'],
    ['name', 'Cy,Ann,', 'Cy,Anne,'],
  ])('a mended %s is a correction too', async (_, wrong, right) => {
    const league = await create();
    await run(league, SHEET);
    expect(await run(league, SHEET.replace(wrong, right))).toMatchObject({
      addedCount: 0,
      correctionCount: 1,
    });
  });

  test('another game of the same people on the same day, in a file of its own, is added', async () => {
    const league = await create();
    await run(league, SHEET);
    expect(await run(league, 'Date,Game,1st,2nd\n2026-03-11,Skull,Ann,Cy')).toMatchObject({
      addedCount: 1,
      replacedCount: 0,
    });
  });

  test('rows that 0.1.0 imported are known whatever happened since, and can be replaced', async () => {
    const league = await create(['Ann', 'Bo', 'Cy']);
    for (const day of ['2026-03-04', '2026-03-11']) {
      const id = await league.record('Ann Bo=Cy', { playedAt: `${day}T12:00:00Z` });
      const content = `["${day}","DISTRACTION",null,null,[["ann",1],["bo",2],["cy",2]]]`;
      const originKey = createHash('sha256').update(`import 1 ${content}`).digest('base64url');
      await cast.server.services.database.prisma.leagueResult.update({
        where: { id },
        data: { originKey, originHash: null },
      });
    }
    await mutate(cast.olga, 'renameLeagueMember', {
      'id: ID!': league.ids.Bo,
      'name: String!': 'Bob',
    });
    const sheet =
      'date,name,winner,score\n2026-03-04,Ann,x,9\n,Bo,,5\n,Cy,,3\n2026-03-11,Ann,x,9\n,Bo,,5\n,Cy,,3';
    expect(await run(league, sheet, { kind: 'DISTRACTION' })).toMatchObject({
      knownCount: 2,
      newMembers: [],
    });
    const before = await league.standings();
    const replacing = await run(league, sheet.replace(/,Cy,,3$/, ''), {
      kind: 'DISTRACTION',
      onCorrection: 'REPLACE',
      names: [{ name: 'Bo', countAs: 'Bob' }],
    });
    expect(replacing).toMatchObject({ knownCount: 1, replacedCount: 1 });
    await undo(replacing);
    expect(await league.standings()).toEqual(before);
  });

  test('a later import follows the matches, renames and merges made since the first', async () => {
    const league = await create(['Robert', 'Anna']);
    await run(league, SHEET, {
      names: [{ name: 'bo', countAs: 'robert' }],
      titles: [{ name: 'Skull', countAs: 'Skull King' }],
    });
    const { members } = await league.read('members { id name }');
    league.ids.Ann = members.find(({ name }) => name === 'Ann').id;
    await mutate(cast.olga, ...league.merging('Anna', 'Ann'));
    const later = await run(
      league,
      `${SHEET}2026-03-18,Skull,Bo,Ann,`,
      {},
      '{ added { title places { name } } }',
    );
    expect(later.added).toEqual([
      { title: 'Skull King', places: [{ name: 'Robert' }, { name: 'Anna' }] },
    ]);
  });

  test('games and dates can be left out, and a play that is no result blocks nothing', async () => {
    const league = await create();
    const sheet = `${SHEET}2026-03-18,Go,Di,Di,\n2026-03-25,Go,Di,Ed,\n2026-04-01,Go,Di,Ed,`;
    const choices = {
      titles: [{ name: 'skull', leaveOut: true }],
      from: '2026-03-05',
      until: '2026-03-31',
      leaveOutDates: ['2026-03-25'],
    };
    expect(
      await run(league, sheet, choices, '{ added { row } leftOutCount firstUnfit { row reason } }'),
    ).toEqual({
      added: [{ row: 3 }],
      leftOutCount: 4,
      firstUnfit: [{ row: 5, reason: 'Di is in this result twice.' }],
    });
    const bad = 'date,name,place\n2026-05-06,A,1\n,B,2\n2026-05-13,A,1\n,B,1';
    expect(await run(league, bad, { kind: 'NO_PASS', skipProblems: true })).toMatchObject({
      addedCount: 1,
    });
  });

  test('undoing leaves no result, game or unused member behind, and the file then imports afresh', async () => {
    const league = await create(['Ann']);
    const first = await run(league, `${SHEET}2026-03-18,Azul,Di,Ed,`);
    for (const { id, name } of (await league.read('members { id name }')).members)
      league.ids[name] = id;
    const standings = await league.standings();
    const [{ id }] = (await league.read('results { nodes { id } }')).results.nodes;
    await mutate(cast.olga, 'correctResult', {
      'input: CorrectResultInput!': { id, places: league.places('Ed Di') },
    });
    const night = await mutate(cast.olga, 'createNight', {
      'input: CreateNightInput!': { leagueId: league.id, date: '2027-02-01' },
    });
    await mutate(cast.olga, 'setAttendance', {
      'nightId: ID!': night.id,
      'memberIds: [ID!]!': [league.ids.Cy],
      'isPresent: Boolean!': true,
    });
    await Promise.all([undo(first), undo(first)]);

    const after = await league.read(
      `${HISTORY} members { name } titles { kind } imports { undoneAt } log { nodes { action before { places { member { name } } } } }`,
    );
    expect(after.results.nodes).toEqual([]);
    expect(after.members.map(({ name }) => name)).toEqual(['Ann', 'Cy', 'Olga']);
    expect(after.titles).not.toContainEqual({ kind: 'OTHER' });
    expect(after.imports).toEqual([{ undoneAt: expect.any(String) }]);
    expect(after.log.nodes.map(({ action }) => action)).toEqual([
      'IMPORT_UNDONE',
      'CORRECTED',
      'IMPORTED',
    ]);
    expect((await run(league, `${SHEET}2026-03-18,Azul,Di,Ed,`)).newMembers).toEqual([
      'Bo',
      'Di',
      'Ed',
    ]);
    expect(await league.standings()).toEqual(standings);
  });

  test('undoing takes away members who were merged or corrected out, but not those with an award or an RSVP', async () => {
    const league = await create();
    const first = await run(league, `${SHEET}2026-03-18,Go,Anne,Bob,\n2026-03-25,Go,Cy,Typo,`);
    for (const { id, name } of (await league.read('members { id name }')).members)
      league.ids[name] = id;
    const [{ id }] = (await league.read('results { nodes { id } }')).results.nodes;
    await mutate(cast.olga, 'correctResult', {
      'input: CorrectResultInput!': { id, places: league.places('Cy Ann') },
    });
    const season = await mutate(cast.olga, ...league.seasoning());
    await mutate(cast.olga, 'setSeasonAward', {
      'input: SetSeasonAwardInput!': {
        seasonId: season.id,
        title: 'Host',
        memberIds: [league.ids.Bob],
      },
    });
    const night = await mutate(cast.olga, 'createNight', {
      'input: CreateNightInput!': { leagueId: league.id, date: '2030-02-01' },
    });
    await mutate(cast.olga, 'setRsvp', {
      'nightId: ID!': night.id,
      'memberId: ID': league.ids.Cy,
      'answer: RsvpAnswer': 'YES',
    });
    await mutate(cast.olga, ...league.merging('Ann', 'Anne'));
    await mutate(cast.olga, ...league.merging('Bo', 'Bob'));
    await undo(first);
    expect((await league.read('members { name }')).members).toEqual([
      { name: 'Bo' },
      { name: 'Cy' },
      { name: 'Olga' },
    ]);
  });

  test('a grid of points counts in the standings, and can be corrected and undone', async () => {
    const league = await create();
    const grid = sample('points-grid.csv').toString();
    const first = await run(league, grid);
    expect(await league.standings()).toEqual(['1 Ben 9', '2 Ana 8.5']);
    const second = await run(league, grid.replace('Ana,5', 'Ana,7'), { onCorrection: 'REPLACE' });
    expect(await league.standings()).toEqual(['1 Ana 10.5', '2 Ben 9']);
    await undo(second);
    expect(await league.standings()).toEqual(['1 Ben 9', '2 Ana 8.5']);
    await undo(first);
    expect(await league.read('standings { rank } memberCount')).toEqual({
      standings: [],
      memberCount: 1,
    });
  });

  test('a table that a night opened takes one imported result, timed by its round', async () => {
    const league = await create(['Ann', 'Bo']);
    const { today } = await league.read('today');
    const night = await mutate(cast.olga, 'createNight', {
      'input: CreateNightInput!': { leagueId: league.id, date: today },
    });
    await mutate(cast.olga, 'setAttendance', {
      'nightId: ID!': night.id,
      'memberIds: [ID!]!': [league.ids.Ann, league.ids.Bo],
      'isPresent: Boolean!': true,
    });
    await mutate(
      cast.olga,
      'openRound',
      { 'input: OpenRoundInput!': { nightId: night.id, kind: 'NO_PASS', realCards: true } },
      '{ __typename }',
    );
    const sheet = (...games) =>
      `Date,Round,Table,Game,1st,2nd\n${games.map((game) => `${today},1,1,${game}\n`).join('')}`;
    const selection = '{ addedCount firstUnfit { reason } }';
    expect(
      await run(league, sheet('No Pass,Ann,Bo', 'No Pass,Bo,Ann'), {}, selection),
    ).toMatchObject({ addedCount: 1, firstUnfit: { length: 1 } });
    expect(await run(league, sheet('Go,Cy,Di'), {}, selection)).toEqual({
      addedCount: 0,
      firstUnfit: [{ reason: expect.stringContaining('already has a result') }],
    });
    await run(league, sheet('No Pass,Bo,Ann'), { onCorrection: 'REPLACE' });
    expect(await league.standings()).toEqual(['1 Bo 2', '2 Ann 1']);
    const { results } = await league.read('results { nodes { playedAt } }');
    expect(results.nodes.map(({ playedAt }) => Date.parse(playedAt))).toEqual(
      Array(2).fill(cast.server.clock.now()),
    );
  });

  test('only organisers see the imports, and files are limited in number', async () => {
    const league = await create();
    await run(league, SHEET);
    expect(await league.read('imports { id }', await league.admit(cast.max))).toEqual({
      imports: [],
    });
    const moreFiles = Array(100).fill(upload('<plays/>'));
    expect(await refused(cast.olga, ...importing(league, '<plays/>', { moreFiles }))).toBe(
      'LIMIT_EXCEEDED moreFiles',
    );
  });
}
