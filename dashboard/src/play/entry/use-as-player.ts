import { currentSdk } from '@/api/client.ts';
import type { RecallNight } from '@/api/sdk.ts';
import { useSession } from '@/kit/index.ts';

type AsPlayer = <Result>(
  guestName: string,
  task: (client: RecallNight) => Promise<Result>,
) => Promise<Result>;

/** Runs a task as whoever is signed in. Where nobody is, it signs a guest in first. */
export function useAsPlayer(): AsPlayer {
  const { token, signInAsGuest } = useSession();
  return async (guestName, task) => {
    if (token === null) await signInAsGuest(guestName);
    return task(currentSdk());
  };
}
