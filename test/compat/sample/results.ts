import { readFileSync } from 'node:fs';
import { packagePath } from '../../../server/src/support/package.ts';
import { mutate, TestLeague } from '../../support/leagues.ts';
import { send } from './send.ts';

export const RESULT = `{ id kind title playedAt isVoid isWon isFinal
  places { place score team member { name } } }`;
export const STANDING = '{ rank points pointsByHand played wins member { name } }';
const POINTS = '{ id date points reason isVoid member { name } }';

const HISTORY = `query ($id: ID!) { league(id: $id) {
  titles { name kind formerNames lowestWins resultCount }
  seasons { name titles bestNights }
  results(first: 30) { nodes ${RESULT} }
  adjustments { nodes ${POINTS} }
  imports { id at source fileName resultCount pointsCount undoneAt }
  standings ${STANDING}
  members { name rating(title: "Azul") { score played } }
  log(first: 30) { nodes {
    action at title formerTitle resultCount pointsCount adjustment { id }
    before { title isWon } after { title isWon }
  } }
} }`;
const SEASON = `query ($id: ID!, $seasonId: ID) {
  league(id: $id) { standings(seasonId: $seasonId) ${STANDING} }
}`;
const PREVIEW = `mutation ($input: ImportResultsInput!) { importResults(input: $input) {
  addedCount knownCount correctionCount names { name countsAs }
} }`;

const fileOf = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });

async function recordOtherGames(league) {
  const { owner, id: leagueId, ids } = league;
  const record = (title, sides, input) => {
    const places = Object.entries(sides).map(([name, side]) => ({ memberId: ids[name], ...side }));
    return league.record('Bo', { kind: null, title, places, ...input });
  };
  await record('Azul', { Bo: { score: 71.5 }, Cy: { score: 58 } });
  await record('Azul (2017)', { Cy: { place: 1 }, Di: { place: 2 } });
  await record('Golf', { Bo: { score: 4 }, Di: { score: -2 } }, { lowestWins: true });
  const [red, blue] = [
    { place: 1, team: 'Red' },
    { place: 2, team: 'Blue' },
  ];
  await record('Codenames', { Bo: red, Cy: red, Di: blue, Una: blue });
  const id = await record('Hanabi', { Bo: {}, Una: {} }, { isWon: false });
  await send(owner, 'correctResult', { input: { id, isWon: true } });
  await send(owner, 'mergeLeagueTitles', { leagueId, keep: 'Azul', drop: 'Azul (2017)' });
}

/** An export, the same with one play changed, a sheet of points, and a sheet that is undone. */
async function importFiles({ owner, id: leagueId }) {
  const run = async (file, choices) => {
    const input = { leagueId, file, ...choices };
    return (await send(owner, 'importResults', { input }, '{ importId }')).importId;
  };
  const plays = JSON.parse(readFileSync(packagePath('test/leagues/fixtures/bg-stats.json')));
  const exported = () => fileOf('plays.json', JSON.stringify(plays));
  await run(exported(), { names: [{ name: 'Ana', countAs: 'Una' }] });
  plays.plays[1].playDate = '2026-03-05 20:00:00';
  const replacingId = await run(exported(), { onCorrection: 'REPLACE' });
  await run(fileOf('points.csv', 'Name,4 Jan 2027,11 Jan 2027\nBo,3,1\nCy,2,4\n'));
  const mistake = 'Date,Game,Name,Place\n2027-01-02,Azul,Stranger,1\n2027-01-02,Azul,Bo,2\n';
  await send(owner, 'undoImport', { id: await run(fileOf('mistake.csv', mistake)) });
  return { file: exported(), replacingId };
}

/** A league with titles, teams, scores, points by hand and imports. */
export async function stageResults(server) {
  const una = await server.account('Una');
  const league = await TestLeague.create(una, ['Bo', 'Cy', 'Di'], 'America/New_York');
  const { id } = league;
  await recordOtherGames(league);
  const season = await mutate(
    una,
    ...league.seasoning({ titles: ['Azul', 'Golf'], bestNights: 2 }),
  );

  const cake = league.adjusting('Di', 2.25, { key: 'cake' });
  await mutate(una, ...cake);
  const [late, lost] = [await league.adjust('Bo', -1), await league.adjust('Cy', -0.5)];
  for (const each of [late, lost]) await send(una, 'voidAdjustment', { id: each });
  await send(una, 'restoreAdjustment', { id: late });
  const { file, replacingId } = await importFiles(league);

  async function readBack(check) {
    await check(una, HISTORY, { id });
    await check(una, SEASON, { id, seasonId: season.id });
    // A second try and a second import must add nothing, and an undo brings back what was replaced.
    await mutate(una, ...cake);
    await check(una, PREVIEW, { input: { leagueId: id, file, dryRun: true } });
    await send(una, 'undoImport', { id: replacingId });
    await check(una, HISTORY, { id });
  }

  return { people: { una }, readBack };
}
