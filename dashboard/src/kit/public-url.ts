import { useLoad } from '@/api/hooks.ts';
import { readStored, writeStored } from '@/api/storage.ts';
import { PublicUrlDocument } from '@/generated/graphql.ts';
import { useSyncExternalStore } from 'react';

const STORAGE_KEY = 'recall-night.address';
const CHOSEN = 'recall-night-address-chosen';

/** `storage` tells of a choice in another tab, such as the one on the TV. */
function watchChoice(onChange: () => void): () => void {
  const events = ['storage', CHOSEN];
  for (const event of events) addEventListener(event, onChange);
  return () => events.forEach((event) => removeEventListener(event, onChange));
}

export function chooseAddress(url: string): void {
  writeStored(STORAGE_KEY, url);
  dispatchEvent(new Event(CHOSEN));
}

interface PublicAddress {
  readonly url: string;
  /** Only a browser on the server's own machine is told of these. */
  readonly choices: readonly { readonly url: string; readonly adapter: string }[];
}

/** A choice counts for as long as the machine has that address. */
export function usePublicAddress(): PublicAddress {
  const info = useLoad(PublicUrlDocument, {}).data?.serverInfo;
  const chosen = useSyncExternalStore(
    watchChoice,
    () => readStored(STORAGE_KEY),
    () => null,
  );
  const choices = info?.networkAddresses ?? [];
  const choice = choices.find(({ url }) => url === chosen);
  return { url: choice?.url ?? info?.publicUrl ?? location.origin, choices };
}

/** Turns a path into an address that other devices can reach, which `localhost` is not. */
export function usePublicUrl(path: string): string {
  return usePublicAddress().url + path;
}
