import postgres from 'postgres';

export const NOTIFY_CHANNEL = 'recall_night';

/** This driver would send any other to the server as a setting, where `pg` ignores it. */
const KNOWN_PARAMETER = /^(host|port|user|password|dbname|options|ssl\w*|channel_binding)=/;

function withKnownParameters(url: string): string {
  const [base = '', query = ''] = url.split('?');
  const known = query.split('&').filter((parameter) => KNOWN_PARAMETER.test(parameter));
  // Encrypted but not verified, in each driver's own word.
  return `${base}?${known.join('&').replace('sslmode=no-verify', 'sslmode=require')}`;
}

/** The connection that holds LISTEN. When it is closed from outside, it comes back by itself. */
export class NoticeListener {
  private connection: postgres.Sql | null = null;

  constructor(
    private readonly url: string,
    private readonly onNotice: (payload: string) => void,
    private readonly onListening: () => void,
  ) {}

  /** Drops the connection that there is, if any, for a new one. */
  async open(): Promise<void> {
    const closing = this.close();
    this.connection = postgres(withKnownParameters(this.url), {
      connect_timeout: 3,
      backoff: () => 0.5,
      connection: { application_name: 'recall-night-listen' },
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
