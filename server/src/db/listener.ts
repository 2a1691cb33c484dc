import postgres from 'postgres';
import type { ConnectionSettings } from './address.ts';

export const NOTIFY_CHANNEL = 'recall_night';

/** The connection that holds LISTEN. When it is closed from outside, it comes back by itself. */
export class NoticeListener {
  private connection: postgres.Sql | null = null;

  constructor(
    private readonly settings: ConnectionSettings,
    private readonly onNotice: (payload: string) => void,
    private readonly onListening: () => void,
  ) {}

  /** Drops the connection that there is, if any, for a new one. */
  async open(): Promise<void> {
    const closing = this.close();
    const { host, port, user, password, database, ssl, sslnegotiation, options } = this.settings;
    this.connection = postgres({
      // As lists, or the colons of an IPv6 address would be read as a port.
      ...{ host: [host], port: [port], user, password, database, ssl, sslnegotiation },
      channel_binding: this.settings.needsChannelBinding ? 'require' : 'disable',
      connect_timeout: this.settings.connectTimeoutMs / 1000,
      onnotice: false,
      backoff: () => 0.5,
      connection: {
        application_name: `${this.settings.applicationName}-listen`,
        ...(options && { options }),
      },
    });
    await Promise.all([
      closing,
      this.connection.listen(NOTIFY_CHANNEL, this.onNotice, this.onListening),
    ]);
  }

  async close(): Promise<void> {
    await this.connection?.end({ timeout: 0 });
  }
}
