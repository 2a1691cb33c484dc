import { beforeAll, describe } from '@jest/globals';
import { useServer } from '../support/server.ts';
import { testFinals } from './leagues/finals.ts';
import { testReview } from './leagues/review.ts';

const server = useServer();
const cast = { server };
beforeAll(async () => {
  cast.olga = await server.account('Olga');
  cast.max = await server.account('Max');
});

describe('finals', () => testFinals(cast));
describe('season review and records', () => testReview(cast));
