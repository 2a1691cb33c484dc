import NoSleep from '@zakj/no-sleep';
import { useEffect } from 'react';

let video: InstanceType<typeof NoSleep> | undefined;

function holdWakeLock(signal: AbortSignal): void {
  async function request(): Promise<void> {
    if (document.hidden) return;
    // A browser may refuse, as on a low battery. The game goes on all the same.
    const lock = await navigator.wakeLock.request('screen').catch(() => null);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener('abort', () => void lock?.release());
  }
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', () => void request(), { signal });
  void request();
}

/** Plain HTTP has no wake lock. A silent video does the same, but may start only after a tap. */
function playSilentVideo(signal: AbortSignal): void {
  const play = (): void => (video ??= new NoSleep()).enable();
  document.addEventListener('click', play, { signal, capture: true });
  signal.addEventListener('abort', () => video?.disable());
  if ((navigator.userActivation as UserActivation | undefined)?.hasBeenActive) play();
}

export function useKeepAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    ('wakeLock' in navigator ? holdWakeLock : playSilentVideo)(controller.signal);
    return () => controller.abort();
  }, [isWanted]);
}
