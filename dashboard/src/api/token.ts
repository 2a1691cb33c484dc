import { readStored, writeStored } from './storage.ts';

const storageKey = 'recall-night.token';
const watchers = new Set<() => void>();

export function currentToken(): string | null {
  return readStored(storageKey);
}

export function setToken(token: string | null): void {
  writeStored(storageKey, token);
  for (const watcher of watchers) watcher();
}

/** Also hears of a sign-in or sign-out in another tab. */
export function watchToken(onChange: () => void): () => void {
  watchers.add(onChange);
  addEventListener('storage', onChange);
  return () => {
    watchers.delete(onChange);
    removeEventListener('storage', onChange);
  };
}
