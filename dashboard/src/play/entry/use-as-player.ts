import { currentSdk } from '@/api/client.ts';
import type { RecallNight } from '@/api/sdk.ts';
import { usePlayAs } from '@/kit/index.ts';

type AsPlayer = <Result>(
  guestName: string,
  task: (client: RecallNight) => Promise<Result>,
) => Promise<Result>;

/** `usePlayAs`, for a task that needs the SDK. */
export function useAsPlayer(): AsPlayer {
  const playAs = usePlayAs();
  return (guestName, task) => playAs(guestName, () => task(currentSdk()));
}
