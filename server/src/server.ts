import { SETTLE_MS } from './accounts/deletions.ts';
import { Backlog } from './api/limits/backlog.ts';
import { OpenConnections } from './api/limits/open-connections.ts';
import { Rates } from './api/limits/rates.ts';
import { createHttpServer } from './api/transport/http-server.ts';
import { type Addresses, listen } from './api/transport/listen.ts';
import type { Adapters } from './api/transport/network.ts';
import { Router } from './api/transport/router.ts';
import { AutomaticBackups } from './db/backup/automatic.ts';
import { defaultBackupDir } from './db/backup/series.ts';
import { readDatabaseClock } from './db/database.ts';
import { Upkeep, UPKEEP_MS } from './db/embedded/upkeep.ts';
import { openDatabase } from './db/open.ts';
import { GAMES } from './games/index.ts';
import { Dispatcher } from './leagues/webhooks/dispatcher.ts';
import type { Network } from './leagues/webhooks/network.ts';
import { schema } from './schema.ts';
import { createServices, type Environment, type Services } from './services.ts';
import type { Settings } from './settings.ts';
import { type Cancel, SystemClock } from './support/clock.ts';

const CLOCK_CHECK_MS = 30_000;
const SWEEP_MS = 60 * 60 * 1000;

export interface RunningServer extends Addresses {
  readonly services: Services;
  readonly router: Router;
  /** Finishes the moves in flight, and closes everything. */
  stop(): Promise<void>;
}

interface ServerEnvironment extends Omit<Environment, 'database' | 'plugins'> {
  /** For webhooks. */
  readonly network: Network;
}

type Undo = () => Promise<void> | void;

function chore({ clock, log }: Services, ms: number, work: () => Promise<void>): Cancel {
  return clock.every(ms, () => work().catch((err: unknown) => log.warn({ err }, 'A chore failed')));
}

function backupsFor(
  settings: Settings,
  environment: Omit<Environment, 'plugins'>,
): AutomaticBackups | undefined {
  const { backupDir, dataDir, backupsDuringPlay: isAllowedDuringPlay } = settings;
  if (!backupDir && !environment.database.isEmbedded) return undefined;
  const folder = backupDir ?? defaultBackupDir(dataDir);
  return new AutomaticBackups({ ...environment, folder, dataDir, isAllowedDuringPlay });
}

function webhookDispatcherFor(
  settings: Settings,
  services: Services,
  network: Network,
): Dispatcher {
  const { publicUrl, allowPrivateWebhooks: allowsPrivate } = settings;
  const {
    nights,
    transactions: { cache },
  } = services.leagues;
  return new Dispatcher({
    ...services,
    cache,
    nights,
    publicUrl,
    route: { network, allowsPrivate },
  });
}

async function startServices(
  settings: Settings,
  environment: ServerEnvironment,
  undos: Undo[],
): Promise<Services> {
  const database = await openDatabase(settings, environment.log);
  undos.push(() => database.close());
  const backups = backupsFor(settings, { ...environment, database });
  const services = createServices({ ...environment, database, backups, plugins: GAMES });
  const { bus, clock, live, tokens, clearing } = services;

  if (settings.databaseUrl !== null) {
    undos.push(() => bus.close());
    await bus.listen(settings.listenUrl);
    if (clock instanceof SystemClock) {
      const followDatabase = (): Promise<void> => clock.follow(() => readDatabaseClock(database));
      await followDatabase();
      undos.push(chore(services, CLOCK_CHECK_MS, followDatabase));
    }
  }
  if (database.isEmbedded) {
    const upkeep = new Upkeep(database);
    undos.push(chore(services, UPKEEP_MS, () => upkeep.run()));
  }
  undos.push(chore(services, SWEEP_MS, () => tokens.deleteExpired().then(() => clearing.run())));
  undos.push(chore(services, SWEEP_MS, () => live.presenceStore.deleteOld()));
  undos.push(chore(services, SETTLE_MS, () => services.deletions.finishPending()));

  undos.push(() => services.workers.close());
  await services.decks.prepare();
  backups?.start();
  undos.push(() => backups?.stop());
  undos.push(services.leagues.start());
  const dispatcher = webhookDispatcherFor(settings, services, environment.network);
  undos.push(() => dispatcher.stop());
  await dispatcher.start();
  undos.push(chore(services, SWEEP_MS, () => dispatcher.deleteOldLog()));

  if (clock instanceof SystemClock) undos.push(clock.watchForStalls());
  live.start();
  undos.push(() => live.stop());
  return services;
}

export async function startServer(
  settings: Settings,
  environment: ServerEnvironment,
  adapters?: Adapters,
): Promise<RunningServer> {
  const undos: Undo[] = [];
  const stop = async (): Promise<void> => {
    for (const undo of undos.splice(0).reverse()) await undo();
  };

  // The port comes first, so that a port in use leaves the data untouched. Early requests wait.
  let setRouter: (router: Router) => void = () => undefined;
  const ready = new Promise<Router>((resolve) => (setRouter = resolve));
  const http = createHttpServer(
    (request, response) => void ready.then((router) => router.handle(request, response)),
  );
  http.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    void ready.then((router) => router.upgrade(request, stream, head));
  });
  const addresses = await listen(http, settings, adapters);
  undos.push(() => http.close().closeAllConnections());

  try {
    const services = await startServices(settings, environment, undos);
    const { networkAddresses } = addresses;
    const rates = new Rates(settings, services.clock);
    const backlog = new Backlog(services.clock);
    const connections = new OpenConnections(settings);
    const router = new Router({
      schema,
      services,
      settings,
      rates,
      backlog,
      connections,
      networkAddresses,
    });
    undos.push(() => router.close());
    await router.start();
    setRouter(router);
    return { ...addresses, services, router, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
