'use client';
import { setToken } from '@/api/token.ts';
import { SignInDocument } from '@/generated/graphql.ts';
import { Link, PasswordField, useMutate, useSession } from '@/kit/index.ts';
import { deviceName } from '@/session/device.ts';
import { useSignInAddress } from '@/session/return-address.ts';
import { type ReactNode, useState } from 'react';
import { CredentialsPage, UsernameField } from './credentials-page.tsx';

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
      signIn={async () => {
        const login = await mutate(SignInDocument, { username, password, device: deviceName() });
        setToken(login.signIn.token);
      }}
      footer={
        <>
          New here? <Link href={signUp}>Make an account</Link>
        </>
      }
    >
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField
        hint="Forgotten it? An admin of this server can give you a link to reset it."
        value={password}
        onChange={setPassword}
      />
    </CredentialsPage>
  );
}
