import { useRouter } from 'next/navigation';
import { createContext, use } from 'react';

/** Tells a page that what it shows is about to go, so that it shows no error when it does. */
export const SetLeavingContext = createContext<(isLeaving: boolean) => void>(() => {});

/** Runs a change that takes away what the page shows, and goes on to `path`. */
export function useLeaveFor(path: string): (change: () => Promise<unknown>) => Promise<void> {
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
    router.replace(path);
  };
}
