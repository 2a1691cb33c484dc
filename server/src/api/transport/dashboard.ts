import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { packagePath } from '../../support/package.ts';
import { serveBuiltFiles } from './built-files.ts';
import { sendJson } from './send.ts';

/** Serves the dashboard's static export. */
export function serveDashboard(): RequestListener {
  const folder = packagePath('dashboard/out');
  const notFoundPath = join(folder, '404.html');
  if (!existsSync(notFoundPath)) {
    return (_request, response) =>
      sendJson(response, 404, { error: 'The dashboard is not built. The API is at /graphql.' });
  }
  const notFoundPage = readFileSync(notFoundPath);
  return serveBuiltFiles(folder, {
    setHeaders(response, path) {
      const isHashed = path.startsWith('/_next/static/');
      response.setHeader(
        'cache-control',
        isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
    onNoMatch(_request, response) {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFoundPage);
    },
  });
}
