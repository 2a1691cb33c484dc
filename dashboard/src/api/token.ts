import { readStored, writeStored } from './storage.ts';

// Any site may frame a page, and could trick a click in it. So a frame has a login of its own.
const isFramed = typeof top !== 'undefined' && top !== self;
const storageKey = isFramed ? 'recall-night.framed-token' : 'recall-night.token';
const endedKey = `${storageKey}-ended`;
const watchers = new Set<() => void>();

export function currentToken(): string | null {
  return readStored(storageKey);
}

/** Whether the last token was ended from elsewhere, and nobody has acted on that here yet. */
export function hasTokenEnded(): boolean {
  return readStored(endedKey) !== null;
}

export function setToken(token: string | null, { hasEnded = false } = {}): void {
  writeStored(endedKey, hasEnded ? 'yes' : null);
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
