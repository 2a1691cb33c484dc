import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { systemNetwork } from '../leagues/webhooks/network.ts';
import type { RunningServer } from '../server.ts';
import type { Settings } from '../settings.ts';
import { SystemClock } from '../support/clock.ts';
import { systemRandom } from '../support/ids.ts';
import { createLog, type Log, LOG_LEVELS } from '../support/log.ts';
import { UserError } from '../support/user-error.ts';
import {
  addDatabaseOptions,
  type DatabaseOptions,
  databaseSettings,
  isSwitchedOn,
  notEmpty,
  setting,
  wholeNumber,
} from './options.ts';

const DEFAULT_PORT = 4000;
const STOP_TIMEOUT_MS = 15_000;

interface ServeOptions extends DatabaseOptions {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string;
  readonly listenUrl?: string;
  readonly backupDir?: string;
  readonly metricsToken?: string;
  readonly rateLimitMultiplier: number;
  readonly trustProxy: number;
  readonly logLevel: string;
}

function webOrigin(text: string): string {
  if (text === '') return text;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be like https://games.example.org, with no path.');
}

/** Not by commander, whose complaint would print the secret. */
function checkMetricsToken(token = ''): string | null {
  if (token === '') return null;
  if (/^[!-~]{16,}$/.test(token)) return token;
  throw new UserError('--metrics-token needs at least 16 ASCII characters, with no spaces.');
}

function banner(
  { url, networkAddresses, services }: RunningServer,
  { publicUrl }: Settings,
): string {
  const others =
    publicUrl === null
      ? networkAddresses.map((other) => `${other.url}/  (${other.adapter})`)
      : [`${publicUrl}/`];
  return [
    'Recall Night is ready.',
    `  Dashboard      ${url}/`,
    `  GraphQL        ${url}/graphql`,
    `  Subscriptions  ${url.replace('http', 'ws')}/graphql`,
    ...others.map((other) => `  Other devices  ${other}`),
    `  Data           ${services.database.description}`,
    ...(services.backups ? [`  Backups        ${services.backups.folder}`] : []),
  ].join('\n');
}

/** The secret comes after the #, which a browser sends to no server and no proxy's log. */
async function inviteFirstAdmin(
  { url, services }: RunningServer,
  settings: Settings,
): Promise<string> {
  const secret = await services.firstAdmin.offer();
  if (secret === null) return '';
  const link = `${settings.publicUrl ?? url}/admin/first/#${secret}`;
  return `\n\nThere is no admin yet. This link makes the first one, and works once:\n  ${link}`;
}

function stopOnSignals(server: RunningServer, log: Log): void {
  let isStopping = false;
  const stop = (signal: string): void => {
    // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'Stopping');
    const fail = (err: unknown): void => {
      log.error({ err }, 'The server did not stop cleanly');
      process.exit(1);
    };
    setTimeout(() => fail(new Error('Timed out')), STOP_TIMEOUT_MS);
    server.stop().then(() => process.exit(0), fail);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const settings: Settings = {
    ...databaseSettings(options),
    host: options.host,
    port: options.port,
    publicUrl: options.publicUrl || null,
    listenUrl: options.listenUrl || null,
    metricsToken: checkMetricsToken(options.metricsToken),
    rateLimit: !isSwitchedOn(command, '--no-rate-limit'),
    backupDir: options.backupDir ? resolve(options.backupDir) : null,
    backupsDuringPlay: isSwitchedOn(command, '--backups-during-play'),
    allowPrivateWebhooks: isSwitchedOn(command, '--allow-private-webhooks'),
    rateLimitMultiplier: options.rateLimitMultiplier,
    trustProxy: options.trustProxy,
  };
  const log = createLog(options.logLevel);
  // Loaded late, so that the other commands and --help stay quick.
  const { startServer } = await import('../server.ts');
  const server = await startServer(settings, {
    clock: new SystemClock(),
    random: systemRandom,
    network: systemNetwork,
    log,
  });
  stopOnSignals(server, log);
  const invitation = await inviteFirstAdmin(server, settings);
  log.info({ url: server.url }, 'Ready');
  console.log(banner(server, settings) + invitation);
}

export function serveCommand(): Command {
  return addDatabaseOptions(new Command('serve'))
    .description('serve the API and the dashboard (the default command)')
    .showSuggestionAfterError(false)
    .addOption(
      setting('--port <number>', 'the port, or 0 for any free one')
        .default(DEFAULT_PORT)
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      setting('--host <address>', 'the address to bind; 0.0.0.0 lets other devices in')
        .default('127.0.0.1')
        .argParser(notEmpty),
    )
    .addOption(
      setting('--public-url <url>', 'the address in links and QR codes').argParser(webOrigin),
    )
    .addOption(
      setting('--listen-url <url>', 'a direct PostgreSQL address for LISTEN, behind a pooler'),
    )
    .addOption(setting('--metrics-token <secret>', 'serve /metrics to whoever sends this token'))
    .addOption(setting('--no-rate-limit', 'turn the rate limits off'))
    .addOption(
      setting('--backup-dir <folder>', 'where the daily backups go; turns them on for PostgreSQL'),
    )
    .addOption(setting('--backups-during-play', "allow backups that show live games' secrets"))
    .addOption(
      setting('--allow-private-webhooks', 'let webhooks reach this machine and its network'),
    )
    .addOption(
      setting('--rate-limit-multiplier <number>', 'make the rate limits this many times as roomy')
        .default(1)
        .argParser(wholeNumber(1, 1_000_000)),
    )
    .addOption(
      setting('--trust-proxy <count>', 'how many proxies in front add to X-Forwarded-For')
        .default(0)
        .argParser(wholeNumber(0, 10)),
    )
    .addOption(
      setting('--log-level <level>', 'how much to log').choices(LOG_LEVELS).default('info'),
    )
    .action(serve);
}
