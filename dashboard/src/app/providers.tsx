'use client';
import { ConfirmProvider } from '@/kit/confirm.tsx';
import { SessionGate } from '@/kit/session-gate.tsx';
import { Toasts } from '@/kit/toast.tsx';
import { SessionProvider } from '@/session/session.tsx';
import { usePathname } from 'next/navigation';
import { type ReactNode, Suspense, useSyncExternalStore } from 'react';

const neverChanges = () => (): void => {};

/** Every page depends on who is signed in, so pages are drawn in the browser only. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const isInBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  const path = usePathname();
  if (!isInBrowser) return <title>Recall Night</title>;
  // It is the same to every reader, so it needs no login.
  if (path.startsWith('/leagues/embed')) return <Suspense>{children}</Suspense>;
  return (
    <SessionProvider>
      <ConfirmProvider>
        <Suspense>
          <SessionGate>{children}</SessionGate>
        </Suspense>
      </ConfirmProvider>
      <Toasts />
    </SessionProvider>
  );
}
