import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';
import { BackupDownloads } from '../../admin/backup-downloads.ts';
import { badInput, type ErrorCode } from '../../support/refusal.ts';
import type { App } from '../context.ts';
import { formatError } from '../errors.ts';
import { sendJson } from './send.ts';

const STATUS_BY_CODE: Partial<Record<ErrorCode, number>> = {
  BAD_USER_INPUT: 405,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  CONFLICT: 409,
  UNAVAILABLE: 503,
};

/** GET /backup, with an admin's token. */
export class BackupEndpoint {
  private readonly downloads: BackupDownloads;

  constructor(private readonly app: App) {
    const { database, log } = app.services;
    this.downloads = new BackupDownloads(database, log, app.settings.backupsDuringPlay);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { tokens, clock, log } = this.app.services;
    response.setHeader('allow', 'GET');
    try {
      if (request.method !== 'GET') throw badInput('method', 'Ask for a backup with GET.');
      const caller = await tokens.authenticate(request.headers.authorization);
      const file = await this.downloads.make(caller);
      const time = new Date(clock.now()).toISOString().slice(0, 16).replace(':', '');
      response.writeHead(200, {
        'content-type': 'application/octet-stream',
        'content-length': (await file.stat()).size,
        'content-disposition': `attachment; filename="recall-night-${time}Z.backup"`,
        'cache-control': 'no-store',
      });
      // Not waited for, so that a slow download cannot hold up a shutdown.
      pipeline(file.createReadStream(), response, () => undefined);
    } catch (error) {
      const formatted = formatError(error, log);
      const status = STATUS_BY_CODE[formatted.extensions?.code as ErrorCode] ?? 500;
      sendJson(response, status, { errors: [formatted] });
    }
  }
}
