import { afterEach, beforeAll, describe } from '@jest/globals';
import { useServer } from '../support/server.ts';
import { testAdjustments } from './leagues/adjustments.ts';
import { testAnyHistory } from './leagues/any-history.ts';
import { testCorrections } from './leagues/corrections.ts';
import { testGames } from './leagues/games.ts';
import { testImportedHistory } from './leagues/import-history.ts';
import { testImport } from './leagues/import.ts';
import { testLive } from './leagues/live.ts';
import { testNights } from './leagues/nights.ts';
import { testPeople } from './leagues/people.ts';
import { testTableResults } from './leagues/table-results.ts';
import { testResults } from './leagues/results.ts';
import { testSchedule } from './leagues/schedule.ts';
import { testTitles } from './leagues/titles.ts';

const server = useServer();
// Accounts are slow to make, so the tests share two, and each makes a league of its own.
const cast = { server };
beforeAll(async () => {
  cast.olga = await server.account('Olga');
  cast.max = await server.account('Max');
});
// Or together they would pass the limit on leagues for one owner.
afterEach(() => server.services.prisma.league.deleteMany());

describe('people', () => testPeople(cast));
describe('typed results and seasons', () => testResults(cast));
describe('points by hand', () => testAdjustments(cast));
describe('the result of a night’s table', () => testTableResults(cast));
describe('corrected history', () => testCorrections(cast));
describe('any game', () => testTitles(cast));
describe('any game, corrected', () => testAnyHistory(cast));
describe('league games', () => testGames(cast));
describe('game nights', () => testNights(cast));
describe('import and export', () => testImport(cast));
describe('importing any history', () => testImportedHistory(cast));
describe('the schedule', () => testSchedule(cast));
// Last, as it moves the clock on to the next day.
describe('following a league', () => testLive(cast));
