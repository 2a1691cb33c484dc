import { usePathname, useSearchParams } from 'next/navigation';

type Changes = Readonly<Record<string, string | null>>;

export interface Address {
  readonly get: (name: string) => string | null;
  /** This address with some parameters changed. Null or an empty string takes one out. */
  readonly hrefWith: (changes: Changes) => string;
  /** Changes parameters in place, with no new entry for the Back button. */
  readonly set: (changes: Changes) => void;
}

function withChanges(path: string, search: string, changes: Changes): string {
  const params = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  const query = params.toString();
  return query ? `${path}?${query}` : path;
}

function setParameters(changes: Changes): void {
  const href = withChanges(location.pathname, location.search, changes);
  // Even a change to the same address would cancel a link that is being followed.
  if (href !== location.pathname + location.search) history.replaceState(null, '', href);
}

/** The query string, where a page keeps all that should survive a reload or a shared link. */
export function useAddress(): Address {
  const path = usePathname();
  const params = useSearchParams();
  return {
    get: (name) => params.get(name),
    hrefWith: (changes) => withChanges(path, params.toString(), changes),
    set: setParameters,
  };
}
