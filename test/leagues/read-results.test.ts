import { expect, test } from '@jest/globals';
import { GAMES } from '../../server/src/games/index.ts';
import { readResults } from '../../server/src/leagues/import/read-results.ts';

const games = GAMES.map(({ rules: { kind, title }, spellings }) => ({ kind, title, spellings }));

function read(text, options) {
  const file = { name: 'results.csv', bytes: Buffer.from(text) };
  return readResults(file, { timeZone: 'Europe/Paris', kind: 'DISTRACTION', games, ...options });
}

/** Each result as one line of text, and then each problem. */
async function lines(text, options) {
  const { results, problems } = await read(text, options);
  return [
    ...results.map(({ day, time, round, table, places }) =>
      [
        day,
        time,
        round && `r${round}`,
        table && `t${table}`,
        ...places.map((p) => `${p.name}:${p.place}`),
      ]
        .filter(Boolean)
        .join(' '),
    ),
    ...problems.map(({ row, reason }) => `${row}: ${reason}`),
  ];
}

const gameOn = (...dates) =>
  `date;name;place\n${dates.map((date) => `${date};A;1\n${date};B;2\n`).join('')}`;
const placed = (...places) =>
  `date,name,place\n${places.map((p, i) => `2027-03-04,${'ABCDE'[i]},${p}\n`).join('')}`;

test.each([
  ['2027/3/25', '2027-03-25'],
  ['20270325', '2027-03-25'],
  ['25.03.27', '2027-03-25'],
  ['3/25/2027', '2027-03-25'],
  ['04/04/2027', '2027-04-04'],
  ['4-Mar-27', '2027-03-04'],
  ['Thursday, March 4th, 2027', '2027-03-04'],
  ['46450', '2027-03-04'],
  ['2027-03-04 00:00:00', '2027-03-04'],
  ['3/25/2027 7:30 PM', '2027-03-25 19:30:00'],
  ['2027-03-04T23:30:00Z', '2027-03-05 00:30:00'],
])('the date %s is read as %s', async (cell, expected) => {
  expect(await lines(gameOn(cell))).toEqual([`${expected} A:1 B:2`]);
});

test.each(['2027-02-30', '4 March', '13/13/2027', 'soon', '2027-03-04 25:00'])(
  '%s is no date',
  async (cell) => {
    expect((await lines(gameOn(cell)))[0]).toBe(`2: "${cell}" is not a date such as 2027-03-31.`);
  },
);

test('one date that can be read only one way settles the rest, unless another says otherwise', async () => {
  expect(await lines(gameOn('03/04/2027', '03/25/2027'))).toEqual([
    '2027-03-04 A:1 B:2',
    '2027-03-25 A:1 B:2',
  ]);
  expect((await read(gameOn('03/04/2027', '2027-03-25'))).dateQuestion).toMatch('3 April 2027');
  expect((await read(gameOn('03/04/2027', '03/25/2027', '26/03/2027'))).dateQuestion).toMatch(
    '4 March 2027',
  );
});

test.each([
  [['', '1', ''], 'B:1 A:2 C:2'],
  [['winner', '-', ''], 'A:1 B:2 C:2'],
  [['1st', '2nd', '', ''], 'A:1 B:2 C:3 D:3'],
  [['1.0', 'T2', '2=', '4.00E+00'], 'A:1 B:2 C:2 D:4'],
  [['1', '2', '2', '3'], 'A:1 B:2 C:2 D:4'],
])('the places %j are read as %s', async (places, expected) => {
  expect(await lines(placed(...places))).toEqual([`2027-03-04 ${expected}`]);
});

test.each([
  [['1', '2', '4'], '2: The places 1, 2, 4 do not fit 3 players.'],
  [['', ''], '2: Nobody has first place.'],
  [['2', '3'], '2: Nobody has first place.'],
  [['1', '1'], '2: Only one player has first place, not A and B.'],
  [['1'], '2: A result has 2 to 12 players, not 1.'],
  [['1', '2.5'], '3: The place "2.5" is not a whole number.'],
])('the places %j are a problem', async (places, expected) => {
  expect(await lines(placed(...places))).toEqual([expect.stringContaining(expected)]);
});

test('a sheet may have a title, other headings, merged cells, a winner column and a footer', async () => {
  const sheet = `Club results,,,,,
Night,Round #,Table,Player,Won?,Snacks
2027-03-04,R1,A,Ann,x,crisps
,,,Bo,,
,,Table 2,Cy,,
,,,Di,yes,
Total,,,,2,`;
  expect(await lines(sheet)).toEqual(['2027-03-04 r1 t1 Ann:1 Bo:2', '2027-03-04 r1 t2 Di:1 Cy:2']);
  expect((await read(sheet)).notes).toEqual(
    expect.arrayContaining([
      'Columns left out: "Snacks".',
      'Rows with no player were left out: 7.',
    ]),
  );
});

test('rows of one game need not be together, and a blank beside a filled date is not filled in', async () => {
  const sheet = `date,round,name,place
2027-03-04,1,Ann,1
2027-03-04,,Ann,2
2027-03-04,1,Bo,2
2027-03-04,,Bo,1`;
  expect(await lines(sheet)).toEqual(['2027-03-04 r1 Ann:1 Bo:2', '2027-03-04 Bo:1 Ann:2']);
});

test.each([
  ['Ann,1\nBo,2', 'no header row'],
  ['name,place\nAnn,1', 'no date column'],
  ['date,name\n2027-03-04,Ann', 'no place column'],
  ['date,name,place,name,place\n2027-03-04,Ann,1,Bo,2', 'Each player needs a row'],
  ['date,name,place', 'no row with a player'],
])('the file %j is refused with its cause', async (text, cause) => {
  await expect(read(text)).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    details: { field: 'file' },
  });
});

test('a name is the same with either apostrophe', async () => {
  const sheet = "date,name,place\n2027-03-04,O’Neil,1\n2027-03-04,o'neil,2";
  expect(await lines(sheet)).toEqual(["2: o'neil is in this result twice."]);
});

test('a file with no game column needs the game to be named', async () => {
  await expect(read(placed(1, 2), { kind: null })).rejects.toMatchObject({
    details: { field: 'kind' },
  });
});
