import { useSyncExternalStore } from 'react';

function watchHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** What follows the #, which a browser sends to no server. A new link in the same tab loads no page. */
export function useLinkSecret(): string {
  return useSyncExternalStore(watchHash, () => location.hash.slice(1));
}
