'use client';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  ClaimFirstAdminDocument,
  SignInDocument,
  SignUpDocument,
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
  useMutate,
  useSession,
} from '@/kit/index.ts';
import { deviceName } from '@/session/device.ts';
import { UsernameField } from '@/account/credentials-page.tsx';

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
  const secret = location.hash.slice(1);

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
  const mutate = useMutate();
  const [way, setWay] = useState<(typeof ways)[number]['value']>('new');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');

  async function getToken(): Promise<string> {
    const login = { username, password, device: deviceName() };
    if (way === 'known') return (await mutate(SignInDocument, login)).signIn.token;
    return (await mutate(SignUpDocument, login)).signUp.token;
  }

  async function claim(): Promise<void> {
    if (!account) setToken(await getToken());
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
