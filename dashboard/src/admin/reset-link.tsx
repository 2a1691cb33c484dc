import {
  type AdminAccountFragment,
  CreatePasswordResetDocument,
  type CreatePasswordResetMutation,
} from '@/generated/graphql.ts';
import {
  Button,
  CopyField,
  Dialog,
  DialogActions,
  formatDateTime,
  QrCode,
  Row,
  Stack,
  useMutate,
  usePublicUrl,
} from '@/kit/index.ts';
import { type ReactNode, useState } from 'react';

type ResetLink = CreatePasswordResetMutation['createPasswordReset'];

export function ResetPasswordButton({ account }: { account: AdminAccountFragment }): ReactNode {
  const mutate = useMutate();
  const [link, setLink] = useState<ResetLink | null>(null);

  async function makeLink(): Promise<void> {
    const data = await mutate(CreatePasswordResetDocument, { playerId: account.id });
    setLink(data.createPasswordReset);
  }

  return (
    <>
      <Button size="small" aria-label={`Reset password of ${account.name}`} action={makeLink}>
        Reset password
      </Button>
      {link && <LinkDialog account={account} link={link} onClose={() => setLink(null)} />}
    </>
  );
}

interface LinkDialogProps {
  readonly account: AdminAccountFragment;
  readonly link: ResetLink;
  readonly onClose: () => void;
}

function LinkDialog({ account, link, onClose }: LinkDialogProps): ReactNode {
  const url = usePublicUrl(`/reset-password/#${link.secret}`);
  return (
    <Dialog
      title={`A new password for @${account.username}`}
      description={`Whoever opens this link can take over the account, so give it to ${account.name} alone. Until it is used, the old password still works.`}
      onClose={onClose}
    >
      <Stack>
        <Row justify="center">
          <QrCode url={url} label="The link as a QR code" />
        </Row>
        <CopyField
          label="Link"
          text={url}
          hint={`It works once, until ${formatDateTime(link.expiresAt)}.`}
        />
      </Stack>
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
