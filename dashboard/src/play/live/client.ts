import { useCallback } from 'react';
import { useSession } from '@/kit/index.ts';
import { RecallNight } from '@/api/sdk.ts';

export function createClient(token: string | null): RecallNight {
  return new RecallNight({ url: location.origin, token });
}

type AsPlayer = <Result>(
  guestName: string,
  task: (client: RecallNight) => Promise<Result>,
) => Promise<Result>;

/** Runs a task as whoever is signed in. Where nobody is, it signs a guest in first. */
export function useAsPlayer(): AsPlayer {
  const { token, signInAsGuest } = useSession();
  return useCallback<AsPlayer>(
    async (guestName, task) => {
      const client = createClient(token ?? (await signInAsGuest(guestName)));
      return task(client).finally(() => client.close());
    },
    [token, signInAsGuest],
  );
}
