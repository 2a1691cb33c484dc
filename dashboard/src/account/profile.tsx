import { type ReactNode, useState } from 'react';
import {
  ChangeNameDocument,
  ChangePasswordDocument,
  OwnAccountDocument,
} from '@/generated/graphql.ts';
import {
  ButtonLink,
  Form,
  formatDate,
  Loaded,
  Panel,
  PasswordField,
  Row,
  SubmitButton,
  TextField,
  toast,
  useLoad,
  useMutate,
  useSignInAddress,
} from '@/kit/index.ts';
import { DeletePanel } from './delete-panel.tsx';

export function Profile(): ReactNode {
  const load = useLoad(OwnAccountDocument, {});
  return (
    <Loaded load={load}>
      {({ account: { name, username, createdAt } }) => (
        <>
          <Panel
            title="Name"
            description={`Signed in as ${username ?? 'a guest'}. Here since ${formatDate(createdAt)}.`}
          >
            <NameForm saved={name} onSaved={load.reload} />
          </Panel>
          {username === null ? <GuestPanel /> : <PasswordPanel username={username} />}
          <DeletePanel isGuest={username === null} />
        </>
      )}
    </Loaded>
  );
}

function NameForm({ saved, onSaved }: { saved: string; onSaved: () => void }): ReactNode {
  const mutate = useMutate();
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? saved;

  async function save(): Promise<void> {
    await mutate(ChangeNameDocument, { name });
    onSaved();
    toast.success('Your name is changed');
  }

  return (
    <Form onSubmit={save}>
      <TextField
        name="name"
        label="Name at the table"
        hint="Games that you have already joined keep the old one."
        autoComplete="nickname"
        required
        value={name}
        onChange={setTyped}
      />
      <Row>
        <SubmitButton>Save the name</SubmitButton>
      </Row>
    </Form>
  );
}

function GuestPanel(): ReactNode {
  return (
    <Panel
      title="Keep your games"
      description="As a guest you exist in this browser only. With a username and a password you can sign in anywhere, and make decks and leagues."
    >
      <Row>
        <ButtonLink href={useSignInAddress('/sign-up/')} variant="blue">
          Make an account
        </ButtonLink>
      </Row>
    </Panel>
  );
}

function PasswordPanel({ username }: { username: string }): ReactNode {
  const mutate = useMutate();
  const [currentPassword, setCurrentPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');

  async function save(): Promise<void> {
    await mutate(ChangePasswordDocument, { currentPassword, newPassword });
    setCurrentPassword('');
    setNewPassword('');
    toast.success('Your password is changed');
  }

  return (
    <Panel title="Password" description="Changing it signs you out everywhere else.">
      <Form onSubmit={save}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <PasswordField
          name="currentPassword"
          label="Current password"
          value={currentPassword}
          onChange={setCurrentPassword}
        />
        <PasswordField
          isNew
          name="newPassword"
          label="New password"
          value={newPassword}
          onChange={setNewPassword}
        />
        <Row>
          <SubmitButton>Change the password</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}
