'use client';
import { UsernameField } from '@/account/credentials-page.tsx';
import {
  ClaimFirstAdminDocument,
  IsFirstAdminLinkOpenDocument,
  SignInDocument,
  type ViewerFragment,
} from '@/generated/graphql.ts';
import {
  ButtonLink,
  Choice,
  EmptyState,
  Form,
  Loading,
  Page,
  Panel,
  PasswordField,
  setToken,
  SubmitButton,
  useAsk,
  useLinkSecret,
  useLoad,
  useMutate,
  useSession,
} from '@/kit/index.ts';
import { deviceName } from '@/session/device.ts';
import { useSignUp } from '@/session/sign-up.ts';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';

const ways = [
  { value: 'new', label: 'A new account' },
  { value: 'known', label: 'One that I have' },
] as const;

/** The secret follows the #. It signs in here, so that the secret goes into no other address. */
export function FirstAdminPage(): ReactNode {
  const { viewer, isLoading } = useSession();
  // Signing in starts a new session, which must not take the form away while it is being sent.
  const [hasLoaded, setLoaded] = useState(false);
  if (!isLoading && !hasLoaded) setLoaded(true);
  const secret = useLinkSecret();
  const link = useLoad(IsFirstAdminLinkOpenDocument, { secret });

  function content(): ReactNode {
    if (!hasLoaded) return <Loading />;
    if (viewer?.isAdmin) {
      const onward = <ButtonLink href="/admin/">Go to administration</ButtonLink>;
      return <EmptyState title="You are an admin" symbol={<ShieldCheck />} action={onward} />;
    }
    if (secret === '') {
      return (
        <EmptyState title="This link is cut short" symbol="!">
          Copy all of it from where the server was started, with the part after the #.
        </EmptyState>
      );
    }
    if (link.data?.isFirstAdminLinkOpen === false) {
      return (
        <EmptyState title="This link does not work" symbol="!">
          It is not complete, or the server has its first admin already.
        </EmptyState>
      );
    }
    return <ClaimForm secret={secret} account={viewer?.isGuest ? null : viewer} />;
  }

  return (
    <Page
      title="The first admin"
      lead="An admin sees how the server is doing, and can end games, disable players and close sign-ups. This link works once."
      width="narrow"
    >
      {content()}
    </Page>
  );
}

function ClaimForm(props: { secret: string; account: ViewerFragment | null }): ReactNode {
  const { secret, account } = props;
  const [ask, mutate, signUp] = [useAsk(), useMutate(), useSignUp()];
  const [way, setWay] = useState<(typeof ways)[number]['value']>('new');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');

  async function signIn(): Promise<void> {
    if (way === 'new') return signUp({ username, password });
    const login = await mutate(SignInDocument, { username, password, device: deviceName() });
    setToken(login.signIn.token);
  }

  async function claim(): Promise<void> {
    // Someone may have used the link since the page opened. The page then says so, with no account made.
    if (!(await ask(IsFirstAdminLinkOpenDocument, { secret })).isFirstAdminLinkOpen) return;
    if (!account) await signIn();
    await mutate(ClaimFirstAdminDocument, { secret });
    // A full page load picks up the new role, and keeps the secret link out of the history.
    location.replace('/admin/');
  }

  return (
    <Panel>
      <Form onSubmit={claim}>
        {account ? (
          <p>
            You are signed in as <strong>{account.name}</strong>.
          </p>
        ) : (
          <>
            <Choice label="Which account?" options={ways} value={way} onChange={setWay} />
            <UsernameField value={username} onChange={setUsername} />
            <PasswordField isNew={way === 'new'} value={password} onChange={setPassword} />
          </>
        )}
        <SubmitButton size="large">Make me the admin</SubmitButton>
      </Form>
    </Panel>
  );
}
