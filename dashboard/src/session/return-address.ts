import { usePathname, useSearchParams } from 'next/navigation';

type SignInPage = '/sign-in/' | '/sign-up/';

/** Pages that sign people in themselves. Some have a secret after the #, which no query may carry. */
export const SIGNS_IN = /^\/(sign-in|sign-up|reset-password|admin\/first)\b/;

/** Where to go after signing in. Never another site, whatever the link said. */
export function useReturnAddress(): string {
  const next = useSearchParams().get('next') ?? '/';
  try {
    const url = new URL(next, location.origin);
    const isOurs = url.origin === location.origin && !url.pathname.startsWith('//');
    return isOurs ? url.pathname + url.search + url.hash : '/';
  } catch {
    return '/';
  }
}

/** The address of a sign-in page that leads back to this one. */
export function useSignInAddress(page: SignInPage): string {
  const path = usePathname();
  const query = useSearchParams().toString();
  const onward = useReturnAddress();
  const here = path + (query && `?${query}`);
  const next = SIGNS_IN.test(path) ? onward : here;
  return next === '/' ? page : `${page}?${new URLSearchParams({ next })}`;
}
