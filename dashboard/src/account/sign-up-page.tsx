'use client';
import { SignUpsOpenDocument } from '@/generated/graphql.ts';
import { Link, Notice, PasswordField, TextField, useLoad, useSession } from '@/kit/index.ts';
import { useSignInAddress } from '@/session/return-address.ts';
import { useSignUp } from '@/session/sign-up.ts';
import { type ReactNode, useState } from 'react';
import { CredentialsPage, UsernameField } from './credentials-page.tsx';

export function SignUpPage(): ReactNode {
  const signUp = useSignUp();
  const { viewer } = useSession();
  const signIn = useSignInAddress('/sign-in/');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [name, setName] = useState('');
  const isClosed = useLoad(SignUpsOpenDocument, {}).data?.serverInfo.areSignUpsOpen === false;
  const guest = viewer?.isGuest ? viewer : null;

  return (
    <CredentialsPage
      title="Make an account"
      lead={
        guest
          ? `The games that you played as ${guest.name} come with you.`
          : 'For decks and leagues. No email needed.'
      }
      signIn={() => signUp({ username, password, name: name.trim() || null })}
      footer={
        <>
          Have one already? <Link href={signIn}>Sign in</Link>
        </>
      }
    >
      {isClosed && (
        <Notice tone="orange">
          This server takes no new accounts at the moment. You can still{' '}
          <Link href="/">play as a guest</Link>.
        </Notice>
      )}
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField isNew value={password} onChange={setPassword} />
      <TextField
        name="name"
        label="Name at the table"
        hint="Optional. This is what other players see."
        autoComplete="nickname"
        placeholder={guest?.name ?? username}
        value={name}
        onChange={setName}
      />
    </CredentialsPage>
  );
}
