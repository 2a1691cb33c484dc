import { AsyncLocalStorage } from 'node:async_hooks';

// Jest follows each test through an AsyncLocalStorage, one for each file, and never turns it off.
// On Node 20 each of them slows every promise of the process, and so the server's too.
const storages = new Set();
let isTracking = true;

const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (store, callback, ...args) {
  if (store?.test || store?.hook) {
    if (!isTracking) return callback(...args);
    storages.add(this);
  }
  return run.call(this, store, callback, ...args);
};

/** Between two files. Without tracking, a stray error fails its file, and names no test. */
export function resetPromiseTracking(isWanted) {
  for (const storage of storages) storage.disable();
  storages.clear();
  isTracking = isWanted;
}
