'use client';
import { ResetPasswordDocument, UsernameToResetDocument } from '@/generated/graphql.ts';
import {
  ButtonLink,
  EmptyState,
  Form,
  Loaded,
  Page,
  Panel,
  PasswordField,
  setToken,
  SubmitButton,
  toast,
  useLinkSecret,
  useLoad,
  useMutate,
} from '@/kit/index.ts';
import { deviceName } from '@/session/device.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';

export function ResetPasswordPage(): ReactNode {
  const secret = useLinkSecret();
  const router = useRouter();
  const [isDone, setDone] = useState(false);
  // Signing in would load it again, and find the link used.
  const load = useLoad(UsernameToResetDocument, { secret }, { pause: isDone, keepPrevious: true });

  function enter(token: string): void {
    setDone(true);
    setToken(token);
    router.replace('/');
    toast.success('Your password is changed, and you are signed in');
  }

  return (
    <Page title="A new password" width="narrow">
      <Loaded load={load}>
        {({ usernameToReset: username }) =>
          username === null ? (
            <EmptyState
              title="This link does not work"
              symbol="!"
              action={<ButtonLink href="/sign-in/">Go to sign in</ButtonLink>}
            >
              It has been used, has run out or is cut short. Ask an admin for a new one.
            </EmptyState>
          ) : (
            <ResetForm secret={secret} username={username} onReset={enter} />
          )
        }
      </Loaded>
    </Page>
  );
}

interface ResetFormProps {
  readonly secret: string;
  readonly username: string;
  readonly onReset: (token: string) => void;
}

function ResetForm({ secret, username, onReset }: ResetFormProps): ReactNode {
  const mutate = useMutate();
  const [newPassword, setNewPassword] = useState('');

  async function reset(): Promise<void> {
    const data = await mutate(ResetPasswordDocument, { secret, newPassword, device: deviceName() });
    onReset(data.resetPassword.token);
  }

  return (
    <Panel title={`For @${username}`} description="It signs you in here, and out everywhere else.">
      <Form onSubmit={reset}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <PasswordField
          isNew
          name="newPassword"
          label="New password"
          value={newPassword}
          onChange={setNewPassword}
        />
        <SubmitButton size="large">Set the password</SubmitButton>
      </Form>
    </Panel>
  );
}
