import { eventually } from './device.ts';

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
