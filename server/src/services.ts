import { AccountLinks } from './accounts/account-links.ts';
import { Accounts } from './accounts/accounts.ts';
import { ApiKeys } from './accounts/api-keys.ts';
import { Deletions } from './accounts/deletions.ts';
import { KeyPlayers } from './accounts/key-players.ts';
import { Logins } from './accounts/logins.ts';
import { Players } from './accounts/players.ts';
import { SignUps } from './accounts/sign-ups.ts';
import { Tokens } from './accounts/tokens.ts';
import { Administration } from './admin/administration.ts';
import { Clearing } from './admin/clearing.ts';
import { FirstAdmin } from './admin/first-admin.ts';
import { PasswordResets } from './admin/password-resets.ts';
import type { AutomaticBackups } from './db/backup/automatic.ts';
import { Bus } from './db/bus.ts';
import type { Infrastructure } from './db/infrastructure.ts';
import { createDeckServices, type DeckServices } from './decks/services.ts';
import { Live } from './engine/runtime/live.ts';
import { WorkerPool } from './files/workers/pool.ts';
import { History } from './history/history.ts';
import { Replays } from './history/replays.ts';
import { SnapshotAccess } from './leagues/access.ts';
import type { LeagueGame } from './leagues/league-game.ts';
import { joinLinkedMembers } from './leagues/people/linked-players.ts';
import { LeagueServices } from './leagues/services.ts';
import { SnapshotCache } from './leagues/snapshot/cache.ts';
import { CarriedRights } from './lobby/carried-rights.ts';
import { GameAccess } from './lobby/game-access.ts';
import { GameFacts } from './lobby/game-facts.ts';
import { Games } from './lobby/games.ts';
import { Lobbies } from './lobby/lobbies.ts';
import { moduleOf, pluginOf } from './lobby/playable-game.ts';
import { Metrics } from './support/metrics.ts';

/** What is passed in from outside, so that a test can bring its own. */
export interface Environment extends Omit<Infrastructure, 'prisma' | 'bus' | 'metrics'> {
  /** The registry's games. */
  readonly plugins: readonly LeagueGame[];
  /** Only a server has them, and on PostgreSQL only if it is given a folder. */
  readonly backups?: AutomaticBackups;
}

export interface Services
  extends Infrastructure, Pick<Environment, 'plugins' | 'backups'>, DeckServices {
  readonly workers: WorkerPool;

  readonly tokens: Tokens;
  readonly players: Players;
  readonly accounts: Accounts;
  readonly signUps: SignUps;
  readonly logins: Logins;
  readonly apiKeys: ApiKeys;
  readonly keyPlayers: KeyPlayers;
  readonly accountLinks: AccountLinks;
  readonly deletions: Deletions;
  readonly firstAdmin: FirstAdmin;
  readonly administration: Administration;
  readonly passwordResets: PasswordResets;
  readonly clearing: Clearing;

  readonly live: Live;
  readonly games: Games;
  readonly gameFacts: GameFacts;
  readonly lobbies: Lobbies;

  readonly history: History;
  readonly replays: Replays;

  readonly leagues: LeagueServices;
}

/** For work with no server. It ends once the notices for running servers have been sent. */
export async function withServices<T>(
  environment: Environment,
  work: (services: Services) => Promise<T>,
): Promise<T> {
  const services = createServices(environment);
  try {
    return await work(services);
  } finally {
    await services.bus.close();
  }
}

/** Wires the features together. Nothing runs by itself until the server starts it. */
export function createServices(environment: Environment): Services {
  const { database, clock, log, plugins } = environment;
  const { prisma } = database;
  const bus = new Bus(database, log);
  const base = { ...environment, prisma, bus, metrics: new Metrics() };

  const players = new Players(prisma, bus);
  const tokens = new Tokens(database, bus, clock, players);
  const signUps = new SignUps(prisma);
  const accounts = new Accounts(prisma, bus, clock, tokens, signUps);

  const workers = new WorkerPool(clock);
  const deckServices = createDeckServices(base, workers);
  const { decks, deckStorage } = deckServices;

  const cache = new SnapshotCache(base, plugins);
  const leagueAccess = new SnapshotAccess(prisma, cache);

  const modules = plugins.map((plugin) => moduleOf(plugin, { prisma, decks }));
  const rights = new CarriedRights({ ...base, leagueAccess, decks });
  const checkStart = rights.checkStart.bind(rights);
  const live = new Live({ ...base, checkStart, moduleOf: (kind) => pluginOf(modules, kind) });
  const games = new Games(live, new GameAccess(base, leagueAccess), clock);
  const lobbies = new Lobbies({ ...base, live, games, leagueAccess, decks, rights });

  const kinds = plugins.map(({ rules }) => rules.kind);
  const leagues = new LeagueServices({ ...base, cache, live, games, lobbies });

  return {
    ...base,
    workers,

    tokens,
    players,
    accounts,
    signUps,
    logins: new Logins(prisma, bus, clock),
    apiKeys: new ApiKeys(prisma, bus, clock),
    keyPlayers: new KeyPlayers(prisma, bus, clock, tokens),
    accountLinks: new AccountLinks(prisma, clock, (account, keyPlayerId) =>
      joinLinkedMembers(leagues.transactions, account, keyPlayerId),
    ),
    deletions: new Deletions({ ...base, live, accounts, hooks: [decks, leagues] }),
    firstAdmin: new FirstAdmin(prisma, bus),
    administration: new Administration({ ...base, games, decks, signUps }),
    passwordResets: new PasswordResets({ ...base, accounts }),
    clearing: new Clearing({ ...base, deckStorage }),

    ...deckServices,

    live,
    games,
    gameFacts: new GameFacts(prisma),
    lobbies,

    history: new History({ ...base, games, players, leagueAccess, kinds }),
    replays: new Replays(base, games),

    leagues,
  };
}
