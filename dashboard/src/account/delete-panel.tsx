import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { DeleteAccountDocument } from '@/generated/graphql.ts';
import {
  Button,
  Dialog,
  Form,
  FormActions,
  Panel,
  PasswordField,
  Row,
  setToken,
  toast,
  useMutate,
} from '@/kit/index.ts';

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
