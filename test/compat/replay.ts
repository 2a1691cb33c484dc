import { expect } from '@jest/globals';
import { ManualClock } from '../support/clock.ts';
import { TestServer } from '../support/server.ts';

/** The lines by which a subscriber's calendar knows each night, and tells that it has changed. */
export async function calendarAt(server, path) {
  const text = await (await fetch(server.url + path)).text();
  return text.split('\r\n').filter((line) => /^(UID|SEQUENCE|DTSTART|STATUS)\b/.test(line));
}

/** Serves a release's data, and holds it to the recorded replies. `inspect` gets the server first. */
export async function replay({ time, tokens, queries, steps }, database, inspect) {
  const contacted = [];
  const refuse = (host) => {
    contacted.push(host);
    throw new Error('A fixture reaches no other host.');
  };
  const network = { resolve: refuse, connect: refuse };
  const server = new TestServer({ database, network, clock: new ManualClock(time) });
  try {
    await server.start();
    await inspect?.(server);
    for (const { as, query, variables, calendar, reply } of steps) {
      const data = calendar
        ? await calendarAt(server, calendar)
        : await server.client({ token: tokens[as] }).request(queries[query], variables);
      if (reply) expect(data).toEqual(reply);
    }
    // A webhook that was still on would have its turn now.
    await server.clock.advance(0);
    expect(contacted).toEqual([]);
  } finally {
    await server.stop();
  }
}
