import { existsSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { packagePath } from '../../support/package.ts';
import { serveBuiltFiles } from './built-files.ts';
import { sendJson } from './send.ts';

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'none'";

/** A browser that was pointed at the API with no query, or that fetches the explorer's files. */
export function wantsExplorer({ method, headers }: IncomingMessage, url: URL): boolean {
  if (method !== 'GET' && method !== 'HEAD') return false;
  if (/^\/graphql\/./.test(url.pathname)) return true;
  return (
    /^\/graphql\/?$/.test(url.pathname) &&
    !url.searchParams.has('query') &&
    (headers.accept?.includes('text/html') ?? false)
  );
}

/** Serves GraphiQL at /graphql, and its files below that. */
export function serveExplorer(): RequestListener {
  const folder = packagePath('explorer/dist');
  if (!existsSync(folder)) {
    return (_request, response) =>
      sendJson(response, 404, { error: 'The explorer is not built. Run npm run build.' });
  }
  const files = serveBuiltFiles(folder, {
    setHeaders(response) {
      response.setHeader('cache-control', 'no-cache');
      response.setHeader('content-security-policy', POLICY);
    },
  });
  return (request, response) => {
    request.url = request.url?.replace(/^\/graphql\/?/, '/');
    files(request, response);
  };
}
