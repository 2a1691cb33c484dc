import { expect, test } from '@jest/globals';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';
import { namesOf } from '../../support/nights.ts';

const REVIEW = `seasons { review { nightCount resultCount raceDates race { member { name } points }
  rivalries { member { name } headToHead { opponent { name } ahead behind level } }
  awards { id kind title summary winners { name } } } }`;
const lineOf = ({ title, winners, summary }) => `${title}: ${namesOf(winners)}, ${summary}`;

export function testReview(cast) {
  /** Each night is a list of finishing orders, from the first of January on. */
  async function newSeason(nights, season) {
    const league = await TestLeague.create(cast.olga, ['Ann', 'Bo', 'Cy']);
    const seasonId = (await mutate(cast.olga, ...league.seasoning(season))).id;
    for (const [index, orders] of nights.entries()) {
      for (const [hour, order] of orders.entries()) {
        const playedAt = new Date(Date.UTC(2027, 0, index + 1, 12 + hour)).toISOString();
        await league.record(order, { playedAt });
      }
    }
    return {
      league,
      seasonId,
      review: async (client) => (await league.read(REVIEW, client)).seasons[0].review,
      awarding: (title, names, more) => [
        'setSeasonAward',
        {
          'input: SetSeasonAwardInput!': {
            seasonId,
            title,
            memberIds: names.map((name) => league.ids[name]),
            ...more,
          },
        },
      ],
    };
  }

  test('typed results give awards, rivalries and records, of which a public league shows only what standings tell', async () => {
    const { league, review } = await newSeason([
      ['Ann Bo', 'Ann Bo', 'Ann Bo'],
      ['Ann Bo', 'Ann Bo Cy'],
      ['Bo Ann', 'Bo Ann', 'Ann Bo=Cy'],
    ]);
    const { awards, rivalries, nightCount, resultCount } = await review();
    const scores = await league.read('members { name ratingHistory(kind: DISTRACTION) { score } }');
    const [ann, bo] = scores.members.map(({ ratingHistory }) => ratingHistory[1]?.score);
    expect([nightCount, resultCount]).toEqual([3, 8]);
    expect(awards.map(lineOf)).toEqual([
      'Most wins: Ann, 6 wins',
      'Most improved: Bo, From beating 0% of opponents to 58%',
      'Best attendance: Ann Bo, 3 of 3 nights',
      `Biggest upset: Bo, Won at Distraction against Ann, rated ${ann - bo} higher`,
    ]);
    expect(rivalries).toEqual([
      {
        member: { name: 'Ann' },
        headToHead: { opponent: { name: 'Bo' }, ahead: 6, behind: 2, level: 0 },
      },
    ]);
    const { records } = await league.read(
      'records { isRefereed holders { member { name } summary } }',
    );
    expect(
      records
        .filter(({ isRefereed }) => !isRefereed)
        .map(({ holders }) => holders.map(({ member, summary }) => `${member.name} ${summary}`)),
    ).toEqual([
      ['Ann 6 wins in 8 games'],
      ['Ann 75% of 8 games'],
      ['Ann 5 wins in a row'],
      ['Ann 3 wins in a night'],
      ['Ann 3 nights', 'Bo 3 nights'],
      ['Ann 8 games', 'Bo 8 games'],
    ]);

    await league.configure({ isPublic: true });
    const outside = await review(cast.server.client());
    expect(outside.awards.map(({ kind }) => kind)).toEqual(['MOST_WINS', 'BEST_ATTENDANCE']);
    expect([outside.rivalries, outside.race.length]).toEqual([[], 3]);
  });

  test('the race follows the standings, with best nights and points by hand', async () => {
    const { league, review } = await newSeason([['Ann Bo Cy'], ['Bo Ann'], ['Bo Cy Ann']], {
      bestNights: 2,
    });
    await league.adjust('Cy', 7.5, { date: '2027-01-09', reason: 'Hosting' });
    const { raceDates, race } = await review();
    expect(raceDates).toEqual(['2027-01-01', '2027-01-02', '2027-01-03', '2027-01-09']);
    expect(race.map(({ member, points }) => [member.name, ...points])).toEqual([
      ['Cy', 1, 1, 3, 10.5],
      ['Bo', 2, 4, 5, 5],
      ['Ann', 3, 4, 4, 4],
    ]);
  });

  test('a grid of points gives attendance and improvement but no wins, and drops its worst nights', async () => {
    const { league, seasonId, review } = await newSeason([], { bestNights: 2 });
    const grid = [
      ['Name', ...[1, 2, 3, 4, 5, 6, 7].map((day) => `2027-01-0${day}`)],
      'Ann,9,8,7,5,3,2,0',
      'Bo,1,2,3,5,6,7,4',
      'Cy,5,,,,,,4',
    ].join('\n');
    const file = { name: 'grid.csv', base64: Buffer.from(grid).toString('base64') };
    const importing = { 'input: ImportResultsInput!': { leagueId: league.id, file } };
    await mutate(cast.olga, 'importResults', importing, '{ importId }');
    await league.adjust('Ann', -5, { date: '2027-01-08' });
    const { awards, nightCount, resultCount } = await review();
    expect([nightCount, resultCount]).toEqual([7, 0]);
    expect(awards.map(lineOf)).toEqual([
      'Most improved: Bo, From beating 0% of opponents to 83%',
      'Best attendance: Bo, 7 of 7 nights',
    ]);
    expect(await league.standings(`(seasonId: "${seasonId}")`)).toEqual([
      '1 Bo 13',
      '2 Ann 12',
      '3 Cy 9',
    ]);
  });

  test('a long race keeps thirty of its days, the first and the last among them', async () => {
    const { raceDates, race } = await (await newSeason(Array(33).fill(['Ann Bo']))).review();
    expect([new Set(raceDates).size, raceDates[0], raceDates.at(-1)]).toEqual([
      30,
      '2027-01-01',
      '2027-02-02',
    ]);
    expect(race[0].points.at(-1)).toBe(66);
  });

  test('a named award is given once by its title, follows a merge, and can be changed and deleted', async () => {
    const { league, seasonId, review, awarding } = await newSeason([]);
    const { olga } = cast;
    await mutate(olga, ...awarding('best snacks', ['Cy']));
    await mutate(olga, ...awarding('Best snacks', ['Ann', 'Bo'], { note: 'The flapjacks' }));
    await mutate(olga, ...awarding('Loudest', ['Cy']));
    await mutate(olga, ...league.merging('Ann', 'Bo'));
    const { awards } = await review();
    expect(awards.map(lineOf)).toEqual(['Best snacks: Ann, The flapjacks', 'Loudest: Cy, null']);

    const [{ id }, other] = awards;
    expect(await refused(olga, ...awarding('LOUDEST', ['Ann'], { id }))).toBe('CONFLICT title');
    expect(await refused(olga, ...awarding('Nobody', []))).toBe('BAD_USER_INPUT memberIds');
    await mutate(olga, ...awarding('Best cake', ['Cy'], { id }));
    await mutate(olga, 'deleteSeasonAward', { 'seasonId: ID!': seasonId, 'id: ID!': other.id });
    expect((await review()).awards.map(lineOf)).toEqual(['Best cake: Cy, null']);
    for (let count = 1; count < 12; count++)
      await mutate(olga, ...awarding(`Award ${count}`, ['Cy']));
    expect(await refused(olga, ...awarding('One more', ['Cy']))).toMatch(/^LIMIT/);
  });
}
