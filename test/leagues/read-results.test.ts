import { expect, test } from '@jest/globals';
import { readScore } from '../../server/src/leagues/import/scores.ts';
import { lines, read } from '../support/result-files.ts';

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
  ['2027/03/04 7:30:15 PM GMT+1', '2027-03-04 19:30:15'],
  ['2027/03/04 7:30:15 PM EST', '2027-03-05 01:30:15'],
  ['2027/03/04 7:30:15 p. m. GMT+5:30', '2027-03-04 15:00:15'],
  ['2027/07/04 7:30:15 nachm. MESZ', '2027-07-04 19:30:15'],
  ['Thu Mar 04 2027 19:30:00 GMT-0300 (Brasilia Standard Time)', '2027-03-04 23:30:00'],
  ['Do., 4. März 2027, 19:30 Uhr', '2027-03-04 19:30:00'],
  ['1er juil. 2027 à 19h30', '2027-07-01 19:30:00'],
  ['4 de enero de 2027', '2027-01-04'],
  ['4 października 2027', '2027-10-04'],
])('the date %s is read as %s', (cell, expected) => {
  expect(lines(gameOn(cell))).toEqual([`${expected} A:1 B:2`]);
});

test.each(['2027-02-30', '4 March', '13/13/2027', 'soon', '2027-03-04 25:00'])(
  '%s is no date',
  (cell) => {
    expect(lines(gameOn(cell))[0]).toMatch(`2: "${cell}" is not a date such as 2027-03-31.`);
  },
);

test('one date that can be read only one way settles the rest, unless another says otherwise', () => {
  expect(lines(gameOn('03/04/2027', '03/25/2027'))).toEqual([
    '2027-03-04 A:1 B:2',
    '2027-03-25 A:1 B:2',
  ]);
  expect(read(gameOn('03/04/2027', '2027-03-25')).question.text).toMatch('3 April 2027');
  expect(read(gameOn('03/04/2027', '03/25/2027', '26/03/2027')).question.text).toMatch(
    '4 March 2027',
  );
});

test.each([
  [['', '1', ''], 'B:1 A:2 C:2'],
  [['winner', '-', ''], 'A:1 B:2 C:2'],
  [['1st', '2nd', '', ''], 'A:1 B:2 C:3 D:3'],
  [['1.0', 'T2', '2=', '4.00E+00'], 'A:1 B:2 C:2 D:4'],
  [['1', '2', '2', '3'], 'A:1 B:2 C:2 D:4'],
])('the places %j are read as %s', (places, expected) => {
  expect(lines(placed(...places))).toEqual([`2027-03-04 ${expected}`]);
});

test.each([
  [['1', '2', '4'], '2: The places 1, 2, 4 do not fit 3 players.'],
  [['', ''], '2: Nobody has first place.'],
  [['2', '3'], '2: Nobody has first place.'],
  [['1', '1'], '2: Only one player has first place, not A and B.'],
  [['1'], '2: A result has 2 to 12 players, not 1.'],
  [['1', '2.5'], '3: The place "2.5" is not a whole number.'],
])('the places %j are a problem', (places, expected) => {
  expect(lines(placed(...places))).toEqual([expect.stringContaining(expected)]);
});

test('a sheet may have a title, other headings, merged cells, a winner column and a footer', () => {
  const sheet = `Club results,,,,,
Night,Round #,Table,Player,Won?,Snacks
2027-03-04,R1,A,Ann,x,crisps
,,,Bo,,
,,Table 2,Cy,,
,,,Di,yes,
Total,,,,2,`;
  expect(lines(sheet)).toEqual(['2027-03-04 r1 t1 Ann:1 Bo:2', '2027-03-04 r1 t2 Di:1 Cy:2']);
  expect(read(sheet).notes).toEqual(
    expect.arrayContaining([
      'Columns left out: "Snacks".',
      'Rows with no player were left out: 7.',
    ]),
  );
});

test('rows of one game need not be together, and a blank beside a filled date is not filled in', () => {
  const sheet = `date,round,name,place
2027-03-04,1,Ann,1
2027-03-04,,Ann,2
2027-03-04,1,Bo,2
2027-03-04,,Bo,1`;
  expect(lines(sheet)).toEqual(['2027-03-04 r1 Ann:1 Bo:2', '2027-03-04 Bo:1 Ann:2']);
});

test.each([
  ['Ann,1\nBo,2', 'no header row'],
  ['name,place\nAnn,1', 'no date column'],
  ['date,name\n2027-03-04,Ann', 'no place column'],
  ['Date,Game,Winner\n2027-03-04,Azul,Ann', 'no column for the other players'],
  ['Name,4 Mar,11 Mar\nAnn,1,2', '"4 Mar", need a year'],
  ['{"cards": []}', 'not an export from BG Stats'],
  ['{"plays": [', 'cut off'],
  ['<?xml version="1.0"?><items></items>', 'not a page of plays'],
  ['<plays><play id="1">', 'cut off'],
  ['<!DOCTYPE plays [<!ENTITY name "Ann">]><plays>&name;</plays>', 'declares entities'],
  ['date,name,place', 'no row with a player'],
])('the file %j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({
      message: expect.stringContaining(cause),
      details: { field: 'file' },
    }),
  );
});

test('a name is the same with either apostrophe', () => {
  const sheet = "date,name,place\n2027-03-04,O’Neil,1\n2027-03-04,o'neil,2";
  expect(lines(sheet)).toEqual(['2: O’Neil is in this result twice.']);
});

test('a file with no game column needs the game to be named', () => {
  expect(() => read(placed(1, 2), { title: null })).toThrow(
    expect.objectContaining({ details: { field: 'kind' } }),
  );
  expect(read(placed(1, 2), { title: null, reading: {} }).question.field).toBe('kind');
});

const DAY = '2027-03-04';
/** Puts the day before each row, and takes it off each result. */
const onOneDay = (header, rows, choices) =>
  lines([`Date,${header}`, ...rows.map((row) => `${DAY},${row}`)].join('\n'), {
    title: 'Azul',
    ...choices,
  }).map((line) => line.replace(`${DAY} `, ''));

// prettier-ignore
test.each([
  ['merged table cells', 'Table,Name,Place', ['1,A,1', ',B,2', '2,C,2', ',D,1'], ['t1 A:1 B:2', 't2 D:1 C:2']],
  ['merged cells and winner marks', 'Table,Name,Won', ['1,A,no', ',B,yes'], ['t1 B:1 A:2']],
  ['a form that each player sent', 'Time,Name,Score', ['19:01,A,3', '19:02,B,9'], ['19:01:00 B:1 A:2']],
  ['two solo games', 'Time,Name,Result', ['19:00,A,Win', '20:00,B,Loss'], ['19:00:00 A:1 won', '20:00:00 B:1 lost']],
  ['the same people twice', 'Name,Score', ['A,3', 'B,9', 'A,5', 'B,1'], ['B:1 A:2', 'A:1 B:2']],
  ['a winner with the lowest score', 'Name,Score,Winner', ['A,3,x', 'B,9,', 'C,5,'], ['A:1 C:2 B:3']],
  ['teams placed by heads', 'Name,Team,Place', ['A,r,1', 'B,R,1', 'C,b,3', 'D,b,'], ['A:1 B:1 C:2 D:2']],
  ['a winning team by name', 'Name,Team,Winner', ['A,Red,Blue', 'B,Blue,Blue'], ['B:1 A:2']],
  ['a game that all lost', 'Name,Result', ['A,lost', 'B,lost'], ['A:1 B:1 lost']],
  ['numbered players', 'Player 1,Score 1,Player 2,Score 2', ['A,3,B,9'], ['B:1 A:2']],
  ['repeated headings', 'Name,Place,Name,Place', ['A,2,B,1'], ['B:1 A:2']],
  ['a winner and a loser', 'Winner,Loser', ['A,B'], ['A:1 B:2']],
  ['a winner and the next places', 'Winner,Runner-up,3rd', ['A,B & C,D'], ['A:1 B:2 C:2 D:4']],
  ['words in place of a winner', 'Players,Winner', ['A and B,Draw', 'A + B,Lost'], ['A:1 B:1', 'A:1 B:1 lost']],
  ['places under names', 'Ann,Bo,Cy,Notes', ['2,1,3,fun', '1,,2,'], ['Bo:1 Ann:2 Cy:3', 'Ann:1 Cy:2']],
  ['marks under names', 'Ann,Bo,Cy', ['L,W,-'], ['Bo:1 Ann:2']],
  ['a title spelled two ways', 'Game,Name,Place', ['NP,A,1', 'no-pass,B,2', 'Go!,A,2', 'go,B,1'], ['A:1 B:2', 'B:1 A:2']],
  ['a winner and nobody else', 'Winner,Players', ['A,', 'A,A & B'], ['A:1 B:2', '2: It names the winner, but nobody else who played.']],
  ['a player whose only score is garbled', 'Ann,Bo,Cy', ['7,9,#REF!'], [expect.stringContaining('2: The score of Cy cannot be read')]],
  ['a score that is needed and unreadable', 'Ann,Bo', ['7,9', '7,lots'], ['Bo:1 Ann:2', expect.stringContaining('3: The score of Bo cannot be read')]],
])('a sheet may have %s', (_, header, rows, expected) => {
  expect(onOneDay(header, rows)).toEqual(expected);
});

test.each([
  'Datum;Spiel;Spieler;Punkte',
  'Date;Jeu;Joueur;Points',
  'Fecha;Juego;Jugador;Puntuación',
  'Data;Gioco;Giocatore;Punteggio',
  'Data;Jogo;Jogador;Pontos',
  'Datum;Spel;Speler;Punten',
  'Data;Gra;Gracz;Punkty',
  'Дата;Игра;Игрок;Очки',
])('the headings %s are known', (header) => {
  const { results } = read(`${header}\n${DAY};Azul;A;1.200\n${DAY};Azul;B;3,5`);
  expect(results).toMatchObject([{ title: 'Azul', places: [{ score: 1200 }, { score: 3.5 }] }]);
});

test('a game that may have lost a row to a bad date is not imported short of a player', () => {
  const sheet = `date,name,place\n${DAY},A,1\n${DAY},B,2\n2027-13-04,C,3`;
  expect(lines(sheet)).toEqual([
    '2: Row 4 may belong to this game, and cannot be read.',
    '4: "2027-13-04" is not a date such as 2027-03-31.',
  ]);
});

test('a column of words among the players, and a game with one player, are pointed out', () => {
  expect(read(`Date,Ann,Bo,Cy\n${DAY},7,9,lots`).warnings).toEqual([
    expect.stringContaining('D (Cy)'),
  ]);
  expect(read(`Date,Game,1st,2nd\n${DAY},Go,Ann,`).warnings).toEqual([
    expect.stringContaining('solo game'),
  ]);
});

test.each([
  ['Name,Score,Time', 'A,9,45 min|B,5,45 min', 'A:1 B:2'],
  ['A,B,Time (min),Playtime', '9,5,45,45', 'A:1 B:2'],
  ['Name,Result', 'A,2nd|B,1st', 'B:1 A:2'],
  ['Name,Result', 'A,Draw|B,Draw', 'A:1 B:1'],
  ['Name,Place', 'A,First|B,🥉|C,Second', 'A:1 C:2 B:3'],
  ['Team 1,Team 2,Winner', 'A & B,C & D,Team 2', 'C:1 D:1 A:2 B:2'],
  ['Team 1,Team 2,Winner', 'A & B,C & D,1', 'A:1 B:1 C:2 D:2'],
  ['Team A,Score,Team B,Score', 'A & B,3,C & D,8', 'C:1 D:1 A:2 B:2'],
  ['Who won?,Who else played?', 'A,B & C', 'A:1 B:2 C:2'],
])('under %s, the rows %s are read as %s', (header, rows, expected) => {
  const body = rows.split('|').map((row) => `2027-03-04,Go,${row}`);
  expect(lines([`Date,Game,${header}`, ...body].join('\n'))).toEqual([`2027-03-04 ${expected}`]);
});

test('a winner who is spelt unlike their entry in the list is no further player, unless known to be', () => {
  const sheet = 'Date,Game,Winner,Players\n2027-03-04,Go,Cleo,Ana Lee & Cleo Fox';
  expect(lines(sheet)).toEqual(['2027-03-04 Cleo Fox:1 Ana Lee:2']);
  expect(read(sheet).warnings).toEqual([expect.stringContaining('taken for "Cleo Fox"')]);
  const apart = '2027-03-04 Cleo:1 Ana Lee:2 Cleo Fox:2';
  expect(lines(sheet, { members: ['Cleo'] })).toEqual([apart]);
  expect(lines(`${sheet}\n2027-03-05,Go,Ana Lee,Cleo`)[0]).toBe(apart);
});

test('a player whose name is also a heading is not left out unseen', () => {
  expect(read('Date,Game,Ana,Bo,Dia\n2027-03-04,Go,71,58,80').warnings).toEqual([
    'Column E (Dia) was left out. If that is a player, change the column.',
  ]);
});

test('totals are neither games nor players', () => {
  const games = `Date,Ann,Bo,Total\n${DAY},10,20,30\n2027-03-11,7,5,12\n`;
  const expected = [`${DAY} Bo:1 Ann:2`, '2027-03-11 Ann:1 Bo:2'];
  expect(lines(`${games}Total,17,25,42`)).toEqual(expected);
  expect(lines(`${games},17,25,42`)).toEqual(expected);
});

test('the organiser can choose the layout, the header row and the columns', () => {
  const sheet = `Pvm,Kuka,Sija\n${DAY},A,2\n${DAY},B,1`;
  expect(read(sheet, { reading: {} })).toMatchObject({
    question: { field: 'reading' },
    reading: { columns: { length: 3 } },
  });
  const columns = ['DATE', 'NAME', 'PLACE'].map((role, index) => ({ number: index + 1, role }));
  expect(lines(sheet, { reading: { headerRow: 1, columns } })).toEqual([`${DAY} B:1 A:2`]);
  expect(lines(`Date,Ann,Bo\n${DAY},4,2.5`, { reading: { layout: 'POINTS_GRID' } })).toEqual([
    `${DAY} Ann 4`,
    `${DAY} Bo 2.5`,
  ]);
});

test('the others are ranked again without someone who is left out, and the lowest score may win', () => {
  const rows = ['5,7,9', ',3,4'];
  const names = [{ name: 'cy', leaveOut: true }];
  expect(onOneDay('Ann,Bo,Cy', rows, { names })).toEqual([
    'Bo:1 Ann:2',
    expect.stringContaining('nobody to play against'),
  ]);
  const titles = [{ name: 'azul', lowestWins: true }];
  expect(onOneDay('Ann,Bo,Cy', rows, { titles })).toEqual(['Ann:1 Bo:2 Cy:3', 'Bo:1 Cy:2']);
});

test('a new name that is nearly a member’s gets a suggestion, unless several fit', () => {
  const members = ['Jörg', 'Cleo Park', 'Daniel', 'Sam A', 'Sam B'];
  const { names } = read(`Date,Jorg,Cleo,Danile,Sam\n${DAY},9,8,7,6`, { members });
  expect(names.map(({ suggestion }) => suggestion)).toEqual(['Jörg', 'Cleo Park', 'Daniel', null]);
});

test('a date in the future, or long before the rest, gets a warning', () => {
  expect(read(gameOn('2027-03-04', '2027-03-11')).warnings).toEqual([]);
  expect(read(gameOn('2027-03-04', '2062-03-11', '2002-03-18', '2027-03-25')).warnings).toEqual([
    'Row 4 is dated 2062-03-11, which is in the future. Check the year.',
    'Row 6 is dated 2002-03-18, which is long before the rest. Check the year.',
  ]);
});

test.each([
  ['3-8+12', 7],
  ['-(2+3)*4', -20],
  ['2+3x4', 14],
  ['0.1+0.2', 0.3],
  ['1,234', 1234],
  ['3,5', 3.5],
  ['3½', 3.5],
  ['12 pts', 12],
  ['−4', -4],
  ['', null],
])('the score %j is %s', (cell, expected) => expect(readScore(cell)).toBe(expected));

test.each(['Math.max(1,2)', '2**8', '1/0', '(3', '3 4', '0x1f', '1e999', '('.repeat(999)])(
  'a score is never code, so number %# is refused',
  (cell) => expect(readScore(cell).reason).toMatch('is not a number'),
);
