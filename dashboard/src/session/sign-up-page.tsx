'use client';
import { type ReactNode, useState } from 'react';
import { SignUpDocument } from '@/generated/graphql.ts';
import { Link, TextField, useMutate, useSession } from '@/kit/index.ts';
import { DoorPage, UsernameField } from './door-page.tsx';
import { useSignInAddress } from './return-address.ts';

export function SignUpPage(): ReactNode {
  const mutate = useMutate();
  const { viewer } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [name, setName] = useState('');
  const guest = viewer?.isGuest ? viewer : null;

  async function signUp(): Promise<string> {
    const data = await mutate(SignUpDocument, { username, password, name: name.trim() || null });
    return data.signUp.token;
  }

  return (
    <DoorPage
      title="Make an account"
      lead={
        guest
          ? `The games that you played as ${guest.name} come with you.`
          : 'For decks and leagues. No email needed.'
      }
      getToken={signUp}
      footer={
        <>
          Have one already? <Link href={signIn}>Sign in</Link>
        </>
      }
    >
      <UsernameField value={username} onChange={setUsername} />
      <TextField
        name="password"
        label="Password"
        type="password"
        autoComplete="new-password"
        hint="At least 8 characters."
        required
        value={password}
        onChange={setPassword}
      />
      <TextField
        name="name"
        label="Name at the table"
        hint="Optional. This is what other players see."
        autoComplete="nickname"
        placeholder={guest?.name ?? username}
        value={name}
        onChange={setName}
      />
    </DoorPage>
  );
}
