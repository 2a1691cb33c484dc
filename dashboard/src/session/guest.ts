import { toFailure } from '@/api/failure.ts';
import { useAsk, useMutate } from '@/api/hooks.ts';
import { currentToken, setToken } from '@/api/token.ts';
import {
  ChangeNameDocument,
  SessionDocument,
  SignInAsGuestDocument,
  type ViewerFragment,
} from '@/generated/graphql.ts';
import { useEffect } from 'react';
import { deviceName } from './device.ts';
import { useSession } from './session.tsx';

/** What the pages call a guest who came in without giving a name. */
const STAND_INS = ['Guest', 'Host', 'TV'];

/** What to put in a box that asks for a name. */
export function givenNameOf(viewer: ViewerFragment | null): string {
  return !viewer || (viewer.isGuest && STAND_INS.includes(viewer.name)) ? '' : viewer.name;
}

type PlayAs = <Result>(name: string, task: () => Promise<Result>) => Promise<Result>;

/**
 * Runs a task as whoever is signed in, or else as a new guest. A guest goes by the last name under
 * which a task went through. An account keeps its own.
 */
export function usePlayAs(): PlayAs {
  const { viewer } = useSession();
  const [ask, mutate] = [useAsk(), useMutate()];
  const rename = (name: string): Promise<unknown> => mutate(ChangeNameDocument, { name });

  return async (name, task) => {
    if (currentToken() === null) {
      const login = await mutate(SignInAsGuestDocument, { name, device: deviceName() });
      setToken(login.signInAsGuest.token);
      return task();
    }
    const player = viewer ?? (await ask(SessionDocument, {})).viewer;
    const isRenamed = player?.isGuest && player.name !== name && !STAND_INS.includes(name);
    // First, as a lobby that is opened takes its host's name from the server.
    if (isRenamed) await rename(name);
    try {
      return await task();
    } catch (error) {
      if (isRenamed) await rename(player.name).catch(ignore);
      // The SDK's requests pass the session by, so it would not hear that the token has ended.
      if (toFailure(error).code === 'UNAUTHENTICATED') await ask(SessionDocument, {}).catch(ignore);
      throw error;
    }
  };
}

/** For what only tidies up, and must not hide what the player asked for. */
function ignore(): void {}

/** A guest who gave no name takes that of the seat which they were handed. */
export function useNameOfSeat(seatName: string | undefined): void {
  const { viewer } = useSession();
  const mutate = useMutate();
  const name = viewer && givenNameOf(viewer) === '' && seatName !== viewer.name && seatName;
  useEffect(() => {
    if (name) mutate(ChangeNameDocument, { name }).catch(ignore);
  }, [mutate, name]);
}
