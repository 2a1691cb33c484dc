import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import WebSocket from 'ws';
import { freePort } from '../../../scripts/lib/postgres.js';
import { eventually } from './device.ts';
import { startOnScreen } from './program.ts';

/** Drives a Chromium's page by `send(method, parameters)` of its DevTools protocol. */
export function devToolsDriver(send, close) {
  async function evaluate(expression) {
    const reply = await send('Runtime.evaluate', { expression, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }
  return {
    evaluate,
    close,
    async navigate(url) {
      await evaluate('window.isLeaving = true');
      await send('Page.navigate', { url });
      await eventually(
        () => evaluate('!window.isLeaving && document.readyState === "complete"'),
        () => `${url} did not load.`,
      );
    },
    async click(place) {
      for (const type of ['mousePressed', 'mouseReleased'])
        await send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1 });
    },
    type: (text) => send('Input.insertText', { text }),
    screenshot: async () => (await send('Page.captureScreenshot')).data,
  };
}

/** The Chromium inside Qt WebEngine, which is how Debian and conda-forge still have old ones. */
export async function startQtWebEngine(qmlscene, size) {
  const port = await freePort();
  const scene = fileURLToPath(new URL('window.qml', import.meta.url));
  const program = startOnScreen([qmlscene, scene], {
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QT_QUICK_BACKEND: 'software',
    // Chromium does not start as root otherwise.
    ...(process.getuid() === 0 && { QTWEBENGINE_DISABLE_SANDBOX: '1' }),
  });
  const page = await eventually(
    async () => (await (await fetch(`http://127.0.0.1:${port}/json`)).json())[0],
    () => program.stop().then(() => `${qmlscene} did not start.`),
  );
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  await once(socket, 'open');
  socket.on('message', (data) => {
    const reply = JSON.parse(String(data));
    socket.emit(`reply ${reply.id}`, reply);
  });
  let lastId = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ result, error }] = await once(socket, `reply ${lastId}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  await send('Emulation.setDeviceMetricsOverride', {
    ...size,
    deviceScaleFactor: 1,
    mobile: false,
  });
  return devToolsDriver(send, () => {
    socket.terminate();
    return program.stop();
  });
}
