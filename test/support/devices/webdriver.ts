import { freePort } from '../../../scripts/lib/postgres.js';
import { eventually } from './device.ts';
import { startOnScreen } from './program.ts';

/** A browser behind a WebDriver program, with a page of this size, or as near as its window goes. */
export async function startWebDriver({ command, capabilities }, size) {
  const port = await freePort();
  const program = startOnScreen([...command, `--port=${port}`]);
  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const headers = { 'content-type': 'application/json' };
    const signal = AbortSignal.timeout(30_000);
    const response = await fetch(base + path, {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
    }).catch((error) => {
      throw new Error(`${path}: ${error.message}`);
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const evaluate = (code) => send('POST', '/execute/sync', { script: `return ${code}`, args: [] });
  const act = (source) => send('POST', '/actions', { actions: [{ id: source.type, ...source }] });

  try {
    await eventually(
      () => send('GET', '/status'),
      () => `${command[0]} did not start.`,
    );
    const session = await send('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
    base += `/session/${session.sessionId}`;
    const frame = await evaluate('outerHeight - innerHeight');
    await send('POST', '/window/rect', { width: size.width, height: size.height + frame });
  } catch (error) {
    await program.stop();
    throw error;
  }

  return {
    evaluate,
    navigate: (url) => send('POST', '/url', { url }),
    screenshot: () => send('GET', '/screenshot'),
    click: (place) =>
      act({
        type: 'pointer',
        parameters: { pointerType: 'mouse' },
        actions: [
          { type: 'pointerMove', ...place },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    type: (text) =>
      act({
        type: 'key',
        actions: [...text].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      }),
    close: () => send('DELETE', '').finally(program.stop),
  };
}
