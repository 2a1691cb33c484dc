import { beforeAll, beforeEach, describe } from '@jest/globals';
import { useReceiver } from '../support/receiver.ts';
import { useServer } from '../support/server.ts';
import { testDelivery } from './webhooks/delivery.ts';
import { testGuard } from './webhooks/guard.ts';
import { testNews } from './webhooks/news.ts';
import { testSettingUp } from './webhooks/setting-up.ts';

const receiver = useReceiver();
const server = useServer({ network: receiver.network });
const cast = { server, receiver };

beforeAll(async () => {
  cast.olga = await server.account('Olga');
  cast.max = await server.account('Max');
});

beforeEach(async () => {
  await server.services.prisma.league.deleteMany();
  receiver.reset();
});

describe('setting up', () => testSettingUp(cast));
describe('news', () => testNews(cast));
describe('delivery', () => testDelivery(cast));
describe('the guard on addresses', () => testGuard(cast));
