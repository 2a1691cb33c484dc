import { ReportDeckDocument } from '@/generated/graphql.ts';
import {
  Button,
  Dialog,
  Form,
  FormActions,
  RequireSignIn,
  TextArea,
  toast,
  useMutate,
} from '@/kit/index.ts';
import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';

export function ReportDeck({ id }: { id: string }): ReactNode {
  const mutate = useMutate();
  const [isOpen, setOpen] = useState(false);
  const [reason, setReason] = useState('');
  const close = (): void => setOpen(false);
  async function send(): Promise<void> {
    await mutate(ReportDeckDocument, { id, reason });
    close();
    toast.success('The admins have your report');
  }
  return (
    <>
      <Button size="small" icon={<Flag />} onClick={() => setOpen(true)}>
        Report
      </Button>
      {isOpen && (
        <Dialog
          title="Report this deck"
          description="This server’s admins see your name and words. The deck’s editors do not."
          onClose={close}
        >
          <RequireSignIn needs="player" to="report a deck">
            <Form onSubmit={send}>
              <TextArea
                label="What is wrong?"
                name="reason"
                required
                maxLength={500}
                autoFocus
                value={reason}
                onChange={setReason}
              />
              <FormActions onCancel={close}>Send the report</FormActions>
            </Form>
          </RequireSignIn>
        </Dialog>
      )}
    </>
  );
}
