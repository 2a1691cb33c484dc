import { expect, test } from '@jest/globals';
import { finishDistraction } from '../../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';
import { namesOf } from '../../support/nights.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const TABLES = '{ tables { round number stage gameId members { name } } }';

export function testFinals(cast) {
  const { server } = cast;

  /** The standings are in the order of `NAMES`. */
  async function newSeason({ absent = [], season = {} } = {}) {
    const { olga } = cast;
    const league = await TestLeague.create(olga, NAMES);
    const seasonId = (await mutate(olga, ...league.seasoning(season))).id;
    await league.record(NAMES.join(' '));
    const input = { leagueId: league.id, date: '2027-01-14' };
    const night = await mutate(
      olga,
      'createNight',
      { 'input: CreateNightInput!': input },
      '{ id code }',
    );
    await mutate(olga, 'setAttendance', {
      'nightId: ID!': night.id,
      'memberIds: [ID!]!': NAMES.filter((n) => !absent.includes(n)).map((n) => league.ids[n]),
      'isPresent: Boolean!': true,
    });
    const opening = ({ size, ...round } = {}) => [
      'openFinal',
      {
        'seasonId: ID!': seasonId,
        'size: Int': size,
        'input: OpenRoundInput!': {
          nightId: night.id,
          kind: 'DISTRACTION',
          realCards: true,
          tableSize: 3,
          ...round,
        },
      },
      TABLES,
    ];
    return {
      league,
      seasonId,
      night,
      opening,
      async open(round) {
        const { tables } = await mutate(olga, ...opening(round));
        return tables
          .filter((table) => table.round === tables.at(-1).round)
          .map(({ stage, members }) => `${stage} ${namesOf(members)}`);
      },
      cancelling: (stage = 'FINAL') => [
        'cancelFinal',
        { 'seasonId: ID!': seasonId, 'stage: FinalStage!': stage },
      ],
      play: (order, round, table = 1) =>
        league.record(order, { nightId: night.id, round, table, playedAt: '2027-01-14T20:00:00Z' }),
      correct: (id, order) =>
        mutate(olga, 'correctResult', {
          'input: CorrectResultInput!': { id, places: league.places(order) },
        }),
      set: (field, id) => mutate(olga, field, { 'id: ID!': id }),
      async state(client) {
        const query = 'seasons { champions { name } final { status missedOut { name } } }';
        const [{ champions, final }] = (await league.read(query, client)).seasons;
        return [final?.status, namesOf(champions), namesOf(final?.missedOut ?? [])];
      },
    };
  }

  test('a final is played on phones, gives no points, shows on the TV, and its winner is the champion', async () => {
    const { league, night, opening, state } = await newSeason({ absent: ['Bo'] });
    const ann = await league.admit(await server.guest('A'), { claim: 'Ann' });
    const cy = await league.admit(await server.guest('C'), { claim: 'Cy' });
    const before = await league.standings();
    const tv = server.client().subscribe(`subscription { nightUpdated(code: "${night.code}") {
      scoreboard { points } finals { seasonName champions { name } decider { entrants { seed member { name } } } } } }`);
    const [table] = (await mutate(cast.olga, ...opening({ realCards: false, size: 2 }))).tables;
    expect([table.stage, namesOf(table.members)]).toEqual(['FINAL', 'Ann Cy']);
    expect(await state()).toEqual(['FINAL', '', '']);

    await finishDistraction(table.gameId, [ann, cy], { host: cast.olga, winner: 1 });
    const entrants = [
      { seed: 1, member: { name: 'Ann' } },
      { seed: 2, member: { name: 'Cy' } },
    ];
    expect(await tv.until(({ finals }) => finals[0]?.champions.length)).toEqual({
      scoreboard: [],
      finals: [{ seasonName: 'Winter', champions: [{ name: 'Cy' }], decider: { entrants } }],
    });
    expect(await state()).toEqual(['DECIDED', 'Cy', '']);
    expect(await league.standings()).toEqual(before);
  });

  test('the champion follows a correction, a void and a merge, and is rank 1 again once the final is taken back', async () => {
    const season = { startsOn: '2020-01-01', endsOn: '2020-12-31' };
    const { league, night, open, play, correct, set, state, cancelling } = await newSeason({
      season,
    });
    await league.record('Ann Bo Cy', { playedAt: '2020-06-01T20:00:00Z' });
    expect(await state()).toEqual([undefined, 'Ann', '']);
    await open();
    expect(await state()).toEqual(['FINAL', '', '']);
    const id = await play('Bo Ann Cy', 1);
    await correct(id, 'Cy Ann Bo');
    expect(await state()).toEqual(['DECIDED', 'Cy', '']);
    await league.add('Cyrus');
    await mutate(cast.olga, ...league.merging('Cyrus', 'Cy'));
    expect(await state()).toEqual(['DECIDED', 'Cyrus', '']);

    await league.configure({ isPublic: true });
    expect(await state(server.client())).toEqual([undefined, 'Cyrus', '']);
    expect(await refused(cast.olga, ...cancelling())).toBe('CONFLICT');
    expect(await refused(cast.olga, 'deleteNight', { 'id: ID!': night.id })).toBe('CONFLICT');
    await set('voidResult', id);
    expect(await state()).toEqual(['FINAL', '', '']);
    await mutate(cast.olga, ...cancelling());
    await mutate(cast.olga, ...cancelling());
    expect(await state()).toEqual([undefined, 'Ann', '']);
  });

  test('a heat corrected after the final opened names who missed out, and changes neither its table nor its champion', async () => {
    const { league, open, opening, play, correct, set, state, cancelling } = await newSeason();
    const before = await league.standings();
    expect(await open({ size: 6 })).toEqual(['HEAT Ann Di Ed', 'HEAT Bo Cy Flo']);
    const first = await play('Di Ann Ed', 1, 1);
    expect(await refused(cast.olga, ...opening())).toBe('CONFLICT');
    await play('Flo Bo Cy', 1, 2);
    expect(await state()).toEqual(['HEATS_PLAYED', '', '']);
    expect(await open()).toEqual(['FINAL Di Flo']);

    await correct(first, 'Ed Di Ann');
    expect(await state()).toEqual(['FINAL', '', 'Ed']);
    await mutate(cast.olga, ...cancelling());
    expect(await open()).toEqual(['FINAL Ed Flo']);
    await play('Ed Flo', 2);
    await correct(first, 'Ann Di Ed');
    expect(await state()).toEqual(['DECIDED', 'Ed', 'Ann']);
    await set('voidResult', first);
    expect(await state()).toEqual(['DECIDED', 'Ed', '']);
    expect(await league.standings()).toEqual(before);
  });

  test('exported results say which were heats and which the final', async () => {
    const { league, open, play } = await newSeason();
    await open({ size: 4 });
    await play('Ann Di', 1, 1);
    await play('Bo Cy', 1, 2);
    await open();
    await play('Bo Ann', 2);
    const { file } = await league.read('file: exportResults { base64 }');
    const [header, ...rows] = Buffer.from(file.base64, 'base64').toString().trim().split('\r\n');
    expect(header).toBe('date,time,result,round,table,game,name,place,stage');
    expect(rows.slice(5).map((row) => row.split(',').slice(6).join(' '))).toEqual([
      'Flo 6 ',
      'Ann 1 heat',
      'Di 2 heat',
      'Bo 1 heat',
      'Cy 2 heat',
      'Bo 1 final',
      'Ann 2 final',
    ]);
  });

  test('a heat that everyone has left holds up the final until an organiser removes it', async () => {
    const { league, night, open, play, state } = await newSeason();
    await open({ size: 4 });
    await play('Di Ann', 1, 1);
    const leaving = {
      'nightId: ID!': night.id,
      'memberIds: [ID!]!': [league.ids.Bo, league.ids.Cy],
      'isPresent: Boolean!': false,
    };
    const { tables } = await mutate(
      cast.olga,
      'setAttendance',
      leaving,
      '{ tables { id members { name } } }',
    );
    expect(tables.map(({ members }) => namesOf(members))).toEqual(['Ann Di', '']);
    expect(await state()).toEqual(['HEATS', '', '']);
    await mutate(cast.olga, 'removeTable', {
      'nightId: ID!': night.id,
      'tableId: ID!': tables[1].id,
    });
    expect(await open()).toEqual(['FINAL Di Ann']);
  });

  test('heats cannot be taken back from under their final', async () => {
    const { open, play, set, state, cancelling } = await newSeason();
    await open({ size: 4 });
    const ids = [await play('Ann Di', 1, 1), await play('Bo Cy', 1, 2)];
    await open();
    for (const id of ids) await set('voidResult', id);
    expect(await refused(cast.olga, ...cancelling('HEAT'))).toBe('CONFLICT');
    await mutate(cast.olga, ...cancelling());
    expect(await state()).toEqual(['HEATS', '', '']);
    await mutate(cast.olga, ...cancelling('HEAT'));
    expect(await state()).toEqual([undefined, '', '']);
  });

  test('two organisers at once open one final, a retry opens no second, and cancelling its round takes it back', async () => {
    const { league, night, open, opening, state } = await newSeason();
    await league.admit(cast.max, { role: 'ORGANISER' });
    const organisers = [cast.olga, cast.max];
    const outcomes = await Promise.all(
      organisers.map((who) => refused(who, ...opening({ key: 'k' }))),
    );
    expect(outcomes.toSorted()).toEqual(['CONFLICT', null]);
    const again = await mutate(organisers[outcomes.indexOf(null)], ...opening({ key: 'k' }));
    expect(again.tables).toHaveLength(1);

    await mutate(cast.olga, 'cancelRound', { 'nightId: ID!': night.id, 'round: Int!': 1 });
    expect(await state()).toEqual([undefined, '', '']);
    const stale = [['Ann', 'Bo', 'Di'].map((name) => league.ids[name])];
    expect(await refused(cast.olga, ...opening({ tables: stale }))).toBe('CONFLICT tables');
    expect(await open()).toEqual(['FINAL Ann Bo Cy']);
  });

  test('an earlier result typed in as round 1, table 1 does not decide a final', async () => {
    const { open, play, state } = await newSeason();
    await play('Ed Flo', 1);
    await open();
    expect(await state()).toEqual(['FINAL', '', '']);
  });

  test('the games of a deleted season’s final still give no points', async () => {
    const { league, seasonId, open, play, set } = await newSeason();
    const before = await league.standings();
    await open();
    await play('Cy Bo Ann', 1);
    await set('deleteSeason', seasonId);
    expect(await league.standings()).toEqual(before);
  });
}
