import { createClient } from 'graphql-sse';

/** graphql-sse's own client, which also reports the code in the server's closing comment. */
export class EventClient {
  /** Each resolves once the server has set its subscription up, or has refused it. */
  openings = [];
  stops = [];

  constructor(url, token) {
    this.options = {
      url: `${url}/graphql`,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      retryAttempts: 0,
    };
  }

  subscribe(payload, sink) {
    let opened, errors;
    let code = 1006;
    this.openings.push(new Promise((resolve) => (opened = resolve)));
    const fetchFn = async (...args) => {
      const response = await fetch(...args).finally(opened);
      if (!response.ok) {
        ({ errors } = await response.json());
        return response;
      }
      const watcher = new TransformStream({
        transform(chunk, controller) {
          code = Number(/^: closed (\d+)/m.exec(Buffer.from(chunk).toString())?.[1] ?? code);
          controller.enqueue(chunk);
        },
        // The client overlooks an end that comes while it hands a result on.
        flush: () => new Promise(setImmediate),
      });
      return new Response(response.body.pipeThrough(watcher), response);
    };
    const stop = createClient({ ...this.options, fetchFn }).subscribe(payload, {
      ...sink,
      error: () => sink.error(errors ?? { code }),
    });
    this.stops.push(stop);
    return stop;
  }

  dispose() {
    for (const stop of this.stops) stop();
  }
}
