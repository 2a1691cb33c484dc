import type { DatabaseSettings } from './db/open.ts';

export interface Settings extends DatabaseSettings {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The address that players use, where it is not one of this machine's own. */
  readonly publicUrl: string | null;
  /** For LISTEN, where `databaseUrl` goes through a pooler that cannot carry it. */
  readonly listenUrl: string | null;
  /** Whoever sends it may read /metrics. Null leaves that off. */
  readonly metricsToken: string | null;
  readonly rateLimit: boolean;
  /** Lets an admin download a backup while other people's games are in play. */
  readonly backupsDuringPlay: boolean;
  /** Lets webhooks reach private, loopback and link-local addresses. */
  readonly allowPrivateWebhooks: boolean;
  /** Makes the rates this many times as roomy, but for those on wrong passwords and codes. */
  readonly rateLimitMultiplier: number;
  /** How many proxies stand in front. With none, X-Forwarded-For is ignored. */
  readonly trustProxy: number;
}
