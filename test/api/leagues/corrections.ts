import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

const { createServices } = await globalThis.importBuilt('services.js');

const NAMES = ['Ann', 'bo', 'Cy', 'Di', 'Ed'];

const FIGURES = `
  seasons { champions { name } }
  standings { rank previousRank member { name } played wins points }
  noPass: standings(kind: NO_PASS) { rank member { name } points }
  members {
    name
    distraction: ratingHistory(kind: DISTRACTION) { date mu sigma }
    noPass: rating(kind: NO_PASS) { mu sigma isProvisional }
    headToHead { opponent { name } ahead behind level }
    nemesis { opponent { name } }
    winStreak { current longest }
    attendanceStreak { current longest }
  }`;

// Few instants, rounds and names, so that ties in the order of play are common.
const anyResult = fc.record({
  kind: fc.constantFrom('DISTRACTION', 'DISTRACTION', 'NO_PASS'),
  playedAt: fc.constantFrom('2027-01-05T20:00:00Z', '2027-01-05T20:00:00Z', '2027-01-12T20:00:00Z'),
  round: fc.constantFrom(null, null, 1),
  table: fc.constantFrom(null, null, 2),
  names: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 3 }),
  isTied: fc.boolean(),
});

const anyStep = fc.record({
  action: fc.constantFrom('void', 'restore', 'correct', 'merge', 'merge', 'read'),
  index: fc.nat(),
  result: anyResult,
});

function inputOf(league, { names, isTied, ...occasion }) {
  const [winner, ...others] = names;
  return { ...occasion, places: league.places(`${winner} ${others.join(isTied ? '=' : ' ')}`) };
}

const hasTwice = (names) => new Set(names).size < names.length;

/** Takes one step in the league and in `model`, which holds the history as plain values. */
async function take({ action, index, result }, league, model) {
  const { owner } = league;
  const entry = model.entries[index % model.entries.length];
  const id = { 'id: ID!': entry.id };
  const names = [...new Set(result.names.filter((name) => model.names.includes(name)))];
  if (action === 'read') await league.read(FIGURES);
  if (action === 'void')
    entry.isVoid = (await mutate(owner, 'voidResult', id, '{ isVoid }')).isVoid;
  if (action === 'restore') {
    const isPossible = !hasTwice(entry.result.names);
    expect(await refused(owner, 'restoreResult', id)).toBe(isPossible ? null : 'CONFLICT id');
    entry.isVoid = !isPossible;
  }
  if (names.length < 2) return;
  if (action === 'correct') {
    entry.result = { ...result, names };
    const input = { id: entry.id, ...inputOf(league, entry.result) };
    await mutate(owner, 'correctResult', { 'input: CorrectResultInput!': input });
  }
  if (action === 'merge') {
    const [keep, drop] = names;
    const renamed = (each) => each.result.names.map((name) => (name === drop ? keep : name));
    const haveMet = model.entries.some((each) => !each.isVoid && hasTwice(renamed(each)));
    expect(await refused(owner, ...league.merging(keep, drop))).toBe(
      haveMet ? 'CONFLICT dropId' : null,
    );
    if (haveMet) return;
    for (const each of model.entries) each.result = { ...each.result, names: renamed(each) };
    model.names = model.names.filter((name) => name !== drop);
  }
}

export function testCorrections(cast) {
  const record = (league, result) => league.record('Olga', inputOf(league, result));

  async function newLeague(names) {
    const league = await TestLeague.create(cast.olga, names);
    const scheme = { endsOn: '2027-01-14', pointsByPlace: [5, 2.1, 1], bestNights: 1 };
    await mutate(cast.olga, ...league.seasoning(scheme));
    return league;
  }

  async function takeFigures(league) {
    const figures = await league.read(FIGURES);
    await mutate(cast.olga, 'deleteLeague', { 'id: ID!': league.id }, '');
    return figures;
  }

  test('any order of entry, and any voids, corrections and merges, give what a fresh league gives', async () => {
    let merges = 0;
    const property = fc.asyncProperty(
      fc.array(anyResult, { minLength: 4, maxLength: 7 }),
      fc.array(anyStep, { minLength: 4, maxLength: 8 }),
      async (results, steps) => {
        const league = await newLeague(NAMES);
        const model = { names: NAMES, entries: [] };
        for (const result of results)
          model.entries.push({ result, id: await record(league, result) });
        for (const step of steps) await take(step, league, model);
        merges += NAMES.length - model.names.length;

        const fresh = await newLeague(model.names.toReversed());
        for (const { result, isVoid } of model.entries.toReversed())
          if (!isVoid) await record(fresh, result);
        expect(await takeFigures(league)).toEqual(await takeFigures(fresh));
      },
    );
    await fc.assert(property, {
      seed: 6,
      numRuns: Number(process.env.LEAGUE_PROPERTY_RUNS ?? 10),
      endOnFailure: true,
    });
    expect(merges).toBeGreaterThan(0);
  }, 600_000);

  test('an instance that heard no notice still reads every change', async () => {
    const deaf = createServices(cast.server.services);
    const league = await TestLeague.create(cast.olga, ['Ann', 'Bo']);
    const winners = async () => {
      const { snapshot } = await deaf.leagues.find({ playerId: cast.olga.id }, league.id);
      return snapshot.figures.history.map(
        ({ places }) => snapshot.roster.get(places[0].memberId).name,
      );
    };
    const id = await league.record('Ann Olga');
    expect(await winners()).toEqual(['Ann']);
    await league.record('Bo Olga');
    await mutate(cast.olga, 'voidResult', { 'id: ID!': id });
    expect(await winners()).toEqual(['Bo']);
    await mutate(cast.olga, ...league.merging('Ann', 'Bo'));
    expect(await winners()).toEqual(['Ann']);
  });
}
