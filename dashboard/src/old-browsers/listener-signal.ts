/** Chromium before 90 ignores the `signal` of `addEventListener`, and would never stop listening. */
export function supportListenerSignal(): void {
  const controller = new AbortController();
  const probe = document.createElement('div');
  let isIgnored = false;
  probe.addEventListener('click', () => (isIgnored = true), { signal: controller.signal });
  controller.abort();
  probe.click();
  if (!isIgnored) return;

  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is given its `this` below
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options): void {
    const signal = typeof options === 'object' ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(this, type, listener, options);
    if (signal) add.call(signal, 'abort', () => this.removeEventListener(type, listener, options));
  };
}
