import { DeleteAccountDocument, IsOnlyAdminDocument } from '@/generated/graphql.ts';
import {
  Button,
  Dialog,
  Form,
  FormActions,
  Notice,
  Panel,
  PasswordField,
  Row,
  setToken,
  toast,
  useLoad,
  useMutate,
  useSession,
} from '@/kit/index.ts';
import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';

export function DeletePanel({ isGuest }: { isGuest: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Panel
      title="Delete your account"
      description="Other people keep the games that they played with you, with an anonymous name in place of yours."
    >
      <Row>
        <Button icon={<Trash2 />} onClick={() => setOpen(true)}>
          Delete my account…
        </Button>
      </Row>
      {isOpen && <DeleteDialog isGuest={isGuest} onClose={() => setOpen(false)} />}
    </Panel>
  );
}

function DeleteDialog({ isGuest, onClose }: { isGuest: boolean; onClose: () => void }): ReactNode {
  const mutate = useMutate();
  const router = useRouter();
  const [password, setPassword] = useState('');
  const isAdmin = useSession().viewer?.isAdmin === true;
  const { data } = useLoad(IsOnlyAdminDocument, {}, { pause: !isAdmin });

  async function deleteAccount(): Promise<void> {
    await mutate(DeleteAccountDocument, { password: isGuest ? null : password });
    setToken(null);
    router.replace('/');
    toast.success('Your account is deleted');
  }

  const accountNote =
    ' Your API keys stop. Shared decks go to a co-editor and leagues to another organiser, and your other decks are deleted.';
  return (
    <Dialog
      title="Delete your account?"
      description={`This cannot be undone. You leave any game that you are in.${isGuest ? '' : accountNote}`}
      onClose={onClose}
    >
      <Form onSubmit={deleteAccount}>
        {data?.isOnlyAdmin && (
          <Notice tone="orange">
            <b>You are the only admin.</b> Without you, nobody can reset a password, suspend a
            player or open sign-ups. A new admin then takes the server’s command line, or a restart.
          </Notice>
        )}
        {!isGuest && (
          <PasswordField label="Your password" value={password} onChange={setPassword} />
        )}
        <FormActions onCancel={onClose} variant="danger">
          Delete for good
        </FormActions>
      </Form>
    </Dialog>
  );
}
