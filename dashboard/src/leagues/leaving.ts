import { useRouter } from 'next/navigation';
import { createContext, use } from 'react';

/** Tells `WithLeague` that the league is about to go, so that it shows no error when it does. */
export const SetLeavingContext = createContext<(isLeaving: boolean) => void>(() => {});

/** Runs a change that ends the caller's part in the league, and goes on to their other leagues. */
export function useLeaveLeague(): (change: () => Promise<unknown>) => Promise<void> {
  const setLeaving = use(SetLeavingContext);
  const router = useRouter();
  return async (change) => {
    setLeaving(true);
    try {
      await change();
    } catch (error) {
      setLeaving(false);
      throw error;
    }
    router.replace('/leagues/');
  };
}
