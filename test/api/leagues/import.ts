import { expect, test } from '@jest/globals';
import { writeXlsx } from '../../../server/src/files/write-table.ts';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

const REPORT =
  '{ added { date places { name place } } newMembers skipped { row } problems { row reason } dateQuestion }';
const SHEET = `date,round,table,game,name,place
03/01/2027,1,1,Distraction,ANN,1
03/01/2027,1,1,Distraction,Zoë,
03/01/2027,1,1,Distraction,bo,
03/01/2027,2,1,No Pass,zoë,1
03/01/2027,2,1,No Pass,Ann,2
`;

export function testImport(cast) {
  const csv = (text) => ({ name: 'results.csv', base64: Buffer.from(text).toString('base64') });
  const importing = (league, file, input) => [
    'importResults',
    { 'input: ImportResultsInput!': { leagueId: league.id, file, ...input } },
    REPORT,
  ];
  const run = (...args) => mutate(cast.olga, ...importing(...args));

  test('a long import can be previewed by its count and its first results', async () => {
    const league = await TestLeague.create(cast.olga);
    const rows = Array.from(
      { length: 150 },
      (_, n) => `2026-12-03,${n + 1},D,Ann,1\n2026-12-03,${n + 1},D,Bo,2`,
    );
    const file = csv(`date,round,game,name,place\n${rows.join('\n')}`);
    const [field, args] = importing(league, file, { dryRun: true });
    const { addedCount, firstAdded } = await mutate(
      cast.olga,
      field,
      args,
      '{ addedCount firstAdded { round } }',
    );
    expect([addedCount, firstAdded.length, firstAdded[0]]).toEqual([150, 100, { round: 1 }]);
  });

  test('an import asks about day and month, previews, and matches names whatever their case', async () => {
    const league = await TestLeague.create(cast.olga, ['Ann', 'Bo']);
    expect((await run(league, csv(SHEET), { dryRun: true })).dateQuestion).toBe(
      'Is "03/01/2027" 3 January 2027 (day first) or 1 March 2027 (month first)?',
    );
    expect(await refused(cast.olga, ...importing(league, csv(SHEET)))).toBe(
      'BAD_USER_INPUT dateOrder',
    );

    const preview = await run(league, csv(SHEET), { dryRun: true, dateOrder: 'DAY_FIRST' });
    expect(preview.newMembers).toEqual(['Zoë']);
    expect(preview.added[0]).toEqual({
      date: '2027-01-03',
      places: [
        { name: 'Ann', place: 1 },
        { name: 'Bo', place: 2 },
        { name: 'Zoë', place: 2 },
      ],
    });
    expect(await league.read('resultCount memberCount')).toEqual({
      resultCount: 0,
      memberCount: 3,
    });
    expect(await run(league, csv(SHEET), { dateOrder: 'DAY_FIRST' })).toEqual(preview);
    expect(await league.standings()).toEqual(['1 Ann 4', '2 Zoë 3.5', '3 Bo 1.5']);
  });

  test('the same file again adds nothing, even after a new name and a void', async () => {
    const league = await TestLeague.create(cast.olga, ['Ann']);
    const again = () => run(league, csv(SHEET), { dateOrder: 'MONTH_FIRST' });
    await Promise.all([again(), again()]);
    const { results } = await league.read('results { nodes { id } }');
    expect(results.nodes).toHaveLength(2);
    await mutate(cast.olga, 'voidResult', { 'id: ID!': results.nodes[0].id });
    await mutate(cast.olga, 'renameLeagueMember', {
      'id: ID!': league.ids.Ann,
      'name: String!': 'Anna',
    });
    expect(await again()).toMatchObject({
      added: [],
      newMembers: [],
      skipped: [{ row: 2 }, { row: 5 }],
    });
  });

  test('one bad game stops the whole import', async () => {
    const league = await TestLeague.create(cast.olga);
    const file = csv(`${SHEET}03/01/2027,2,1,No Pass,Ann,3`);
    const input = { dateOrder: 'DAY_FIRST' };
    expect((await run(league, file, { ...input, dryRun: true })).problems).toEqual([
      { row: 5, reason: expect.stringContaining('ANN is in this result twice.') },
    ]);
    expect(await refused(cast.olga, ...importing(league, file, input))).toBe('BAD_USER_INPUT file');
    expect(await league.read('resultCount memberCount')).toEqual({
      resultCount: 0,
      memberCount: 1,
    });
  });

  test('a workbook imports as a CSV does', async () => {
    const league = await TestLeague.create(cast.olga);
    const rows = [
      ['Date', 'Player', 'Place'],
      ['2027-01-03', 'Ann', 2],
      [null, 'Bo', 1],
    ];
    const { name, base64 } = await writeXlsx('Results', 'January', rows);
    await run(league, { name, base64 }, { kind: 'NO_PASS' });
    expect(await league.standings('(kind: NO_PASS)')).toEqual(['1 Bo 2', '2 Ann 1']);
  });

  test('exports hold no formula, and exported results import back unchanged', async () => {
    const league = await TestLeague.create(cast.olga, ['-2+3', '@Bo'], 'Asia/Tokyo');
    await league.record('-2+3 @Bo', { round: 1 });
    for (const order of ['@Bo Olga=-2+3', '@Bo Olga=-2+3']) await league.record(order);
    const files = await league.read(
      'exportStandings { name base64 } exportResults { name base64 }',
    );
    expect(Buffer.from(files.exportStandings.base64, 'base64').toString().split('\r\n')).toEqual([
      '\uFEFFrank,name,played,wins,points,nights,previous rank',
      "1,'@Bo,3,2,7,1,",
      "2,'-2+3,3,1,5,1,",
      '3,Olga,2,0,3,1,',
      '',
    ]);
    expect((await run(league, files.exportResults)).added).toEqual([]);

    const copy = await TestLeague.create(cast.olga, [], 'Asia/Tokyo');
    await run(copy, files.exportResults);
    const history = 'results { nodes { playedAt round places { place member { name } } } }';
    expect(await copy.read(history)).toEqual(await league.read(history));
  });
}
