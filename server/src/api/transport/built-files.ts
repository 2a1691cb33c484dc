import type { RequestListener } from 'node:http';
import sirv, { type Options } from 'sirv';
import { encodingsFor } from './accept.ts';

/** Serves a built folder, with the compressed copies that the build leaves beside its files. */
export function serveBuiltFiles(folder: string, options: Options): RequestListener {
  const serve = sirv(folder, { etag: true, gzip: true, brotli: true, ...options });
  return (request, response) => {
    // sirv looks only for an encoding's name, so it would send one that is refused with q=0.
    request.headers['accept-encoding'] = encodingsFor(request).join();
    serve(request, response);
  };
}
