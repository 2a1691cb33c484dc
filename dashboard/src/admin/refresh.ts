import { useEffect } from 'react';

const refreshMs = 5000;

/** Loads again every few seconds, while the tab is in sight. */
export function useRefresh(reload: () => void): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), refreshMs);
    return () => clearInterval(timer);
  }, [reload]);
}
