import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { packagePath } from '../../support/package.ts';
import { serveBuiltFiles } from './built-files.ts';
import { sendJson } from './send.ts';

/** The one page that another site may put in a frame. It acts for nobody. */
const EMBED_PATH = /^\/leagues\/embed\/?(\?|$)/;

/** Serves the dashboard's static export. */
export function serveDashboard(): RequestListener {
  const folder = packagePath('dashboard/out');
  const notFoundPath = join(folder, '404.html');
  if (!existsSync(notFoundPath)) {
    return (_request, response) =>
      sendJson(response, 404, { error: 'The dashboard is not built. The API is at /graphql.' });
  }
  const notFoundPage = readFileSync(notFoundPath);
  const serve = serveBuiltFiles(folder, {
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
  return (request, response) => {
    if (!EMBED_PATH.test(request.url ?? '')) {
      response.setHeader('content-security-policy', "frame-ancestors 'none'");
      response.setHeader('x-frame-options', 'DENY');
    }
    serve(request, response);
  };
}
