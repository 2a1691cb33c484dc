import { setToken } from '@/api/token.ts';
import { SIGNS_IN, useSignInAddress } from '@/session/return-address.ts';
import { useSession } from '@/session/session.tsx';
import { RotateCw } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { Button, ButtonLink } from './button.tsx';
import { useConfirm } from './confirm.tsx';
import { Page } from './page.tsx';
import { EmptyState } from './states.tsx';
import { toast } from './toast.tsx';

/** Pages that let a newcomer in. So does any address with a code. */
const ENTRANCES = /^\/(|host|join)\/?$/;

/**
 * Takes the place of any page when its login has ended or is suspended. The address stays, so the
 * page comes back as soon as the login does.
 */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const { interruption } = useSession();
  const [path, query] = [usePathname(), useSearchParams()];
  const isEntrance = ENTRANCES.test(path) || query.has('code');
  const isSignedOut = interruption === 'signedOut' && !SIGNS_IN.test(path);
  // Or someone with an account would come in as a new guest without noticing.
  const needsWord = isSignedOut && isEntrance;
  useEffect(() => {
    if (needsWord)
      toast('You have been signed out. Sign in again, or go on as a new guest.', {
        id: 'signed-out',
      });
  }, [needsWord]);
  if (interruption === 'suspended') return <Suspended />;
  return isSignedOut && !isEntrance ? <SignedOut /> : children;
}

function SignedOut(): ReactNode {
  const actions = (
    <>
      <ButtonLink href={useSignInAddress('/sign-in/')} variant="primary">
        Sign in again
      </ButtonLink>
      <Button onClick={() => setToken(null)}>Go on signed out</Button>
    </>
  );
  return (
    <Page title="Signed out" hideHeading>
      <div role="alert">
        <EmptyState title="You have been signed out" symbol="!" action={actions}>
          This login was ended from another device, or ran out. Sign in again, and you are back
          where you were. A guest can go on, and ask for their seat back with the game’s code.
        </EmptyState>
      </div>
    </Page>
  );
}

function Suspended(): ReactNode {
  const { reload } = useSession();
  const confirm = useConfirm();

  async function signOut(): Promise<void> {
    const isSure = await confirm({
      title: 'Sign out?',
      description: 'If you play as a guest, there is then no way back to your games.',
      confirmLabel: 'Sign out',
      isDangerous: true,
    });
    if (isSure) setToken(null);
  }

  const actions = (
    <>
      <Button icon={<RotateCw />} variant="primary" action={reload}>
        Check again
      </Button>
      <Button action={signOut}>Sign out</Button>
    </>
  );
  return (
    <Page title="Suspended" hideHeading>
      <div role="alert">
        <EmptyState title="An admin has suspended you" symbol="!" action={actions}>
          Nothing is deleted. Have a word with whoever runs this server: once they let you back in,
          this page goes on by itself.
        </EmptyState>
      </div>
    </Page>
  );
}
