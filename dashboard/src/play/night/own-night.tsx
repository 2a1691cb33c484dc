import { createContext, type ReactNode, use } from 'react';
import { type TypedDocumentNode, useSubscription } from 'urql';
import {
  type OwnNightFragment,
  OwnNightUpdatedDocument,
  SetMyAttendanceDocument,
} from '@/generated/graphql.ts';
import { useConfirm, useMutate, useSession } from '@/kit/index.ts';

export type OwnNight = OwnNightFragment;

/**
 * The night that this phone takes part in: null for none, and undefined until the server has said.
 * Each message is the whole state, so a phone that was away is right again once it reconnects.
 */
export function useOwnNightAs<Night>(
  query: TypedDocumentNode<{ night: Night | null }, Record<string, never>>,
): Night | null | undefined {
  const { token } = useSession();
  const [{ data, error }] = useSubscription({ query, variables: {}, pause: token === null });
  return token === null || error ? null : data?.night;
}

const OwnNightContext = createContext<OwnNight | null | undefined>(null);

export function OwnNightProvider({ children }: { children: ReactNode }): ReactNode {
  const night = useOwnNightAs(OwnNightUpdatedDocument);
  return <OwnNightContext value={night}>{children}</OwnNightContext>;
}

/** Null outside an `OwnNightProvider`, as on a TV. */
export function useOwnNight(): OwnNight | null | undefined {
  return use(OwnNightContext);
}

export function isOrganiserOf({ league }: OwnNight): boolean {
  return league?.me?.role === 'OWNER' || league?.me?.role === 'ORGANISER';
}

export function isMemberOf({ league }: OwnNight): boolean {
  return league?.me != null && league.me.role !== 'VISITOR';
}

export function isStillThere({ myStatus }: OwnNight): boolean {
  return myStatus === 'AT_TABLE' || myStatus === 'BETWEEN_GAMES';
}

/** Gives a function that asks first, and resolves to whether they left. */
export function useLeaveNight(): (nightId: string, isPlaying: boolean) => Promise<boolean> {
  const confirm = useConfirm();
  const mutate = useMutate();
  return async (nightId, isPlaying) => {
    const isSure = await confirm({
      title: 'Leaving for tonight?',
      description: `${isPlaying ? 'You take the last place in your game. ' : ''}You keep your points, and are left out of the next rounds.`,
      confirmLabel: 'I’m leaving',
      isDangerous: true,
    });
    if (isSure) await mutate(SetMyAttendanceDocument, { nightId, isPresent: false });
    return isSure;
  };
}
