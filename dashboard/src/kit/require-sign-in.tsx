import type { ReactNode } from 'react';
import type { ViewerFragment } from '@/generated/graphql.ts';
import { ButtonLink } from './button.tsx';
import { EmptyState, ErrorState, Loading } from './states.tsx';
import { useSignInAddress } from '@/session/return-address.ts';
import { useSession } from '@/session/session.tsx';

interface RequireSignInProps {
  /** A guest counts as a player, but has no account. */
  readonly needs: 'player' | 'account' | 'admin';
  /** Completes "Sign in to ...". */
  readonly to: string;
  readonly children: ReactNode | ((viewer: ViewerFragment) => ReactNode);
}

/** Shows its children to those who may see them, and links to sign in to everyone else. */
export function RequireSignIn({ needs, to, children }: RequireSignInProps): ReactNode {
  const { viewer, isLoading, failure, reload } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  const signUp = useSignInAddress('/sign-up/');
  if (isLoading) return <Loading />;
  if (!viewer && failure) return <ErrorState failure={failure} onRetry={reload} />;
  if (!viewer || (viewer.isGuest && needs !== 'player')) {
    return (
      <EmptyState
        title={viewer ? `Make an account to ${to}` : `Sign in to ${to}`}
        action={
          <>
            <ButtonLink href={signIn} variant={viewer ? 'secondary' : 'primary'}>
              Sign in
            </ButtonLink>
            <ButtonLink href={signUp} variant={viewer ? 'primary' : 'secondary'}>
              Make an account
            </ButtonLink>
          </>
        }
      >
        An account is just a username and a password.
        {viewer && ' The games that you played as a guest come with you.'}
      </EmptyState>
    );
  }
  if (needs === 'admin' && !viewer.isAdmin) {
    return (
      <EmptyState title="For admins only" symbol="!">
        Only an admin of this server can {to}.
      </EmptyState>
    );
  }
  return typeof children === 'function' ? children(viewer) : children;
}
