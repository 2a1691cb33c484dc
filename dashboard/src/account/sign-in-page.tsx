'use client';
import { type ReactNode, useState } from 'react';
import { SignInDocument } from '@/generated/graphql.ts';
import { Link, PasswordField, useMutate, useSession } from '@/kit/index.ts';
import { deviceName } from '@/session/device.ts';
import { CredentialsPage, UsernameField } from './credentials-page.tsx';
import { useSignInAddress } from '@/session/return-address.ts';

export function SignInPage(): ReactNode {
  const mutate = useMutate();
  const { viewer } = useSession();
  const signUp = useSignInAddress('/sign-up/');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  return (
    <CredentialsPage
      title="Sign in"
      lead={
        viewer?.isGuest
          ? `You are playing as the guest ${viewer.name}. To keep that guest’s games, make an account instead.`
          : 'Your decks, leagues and games are waiting.'
      }
      getToken={async () =>
        (await mutate(SignInDocument, { username, password, device: deviceName() })).signIn.token
      }
      footer={
        <>
          New here? <Link href={signUp}>Make an account</Link>
        </>
      }
    >
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField
        hint="Forgotten it? Whoever runs this server can reset it."
        value={password}
        onChange={setPassword}
      />
    </CredentialsPage>
  );
}
