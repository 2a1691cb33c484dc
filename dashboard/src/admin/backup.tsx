import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  downloadBlob,
  Form,
  Panel,
  RecallNightError,
  Row,
  SubmitButton,
  Text,
  toast,
  useSession,
} from '@/kit/index.ts';

async function failureOf(response: Response): Promise<RecallNightError> {
  // A proxy's own error page is not JSON.
  const body = (await response.json().catch(() => ({}))) as { errors?: { message: string }[] };
  return new RecallNightError(
    'BAD_USER_INPUT',
    body.errors?.[0]?.message ?? `The server answered ${response.status}.`,
  );
}

function cutOff(): never {
  throw new RecallNightError(
    'CONNECTION_LOST',
    'The download did not come through. Check your connection.',
  );
}

export function Backup(): ReactNode {
  const { token } = useSession();

  async function download(): Promise<void> {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch('/backup', { headers }).catch(cutOff);
    if (!response.ok) throw await failureOf(response);
    const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    downloadBlob(name ?? 'recall-night.backup', await response.blob().catch(cutOff));
    toast.success('The backup is in your downloads');
  }

  return (
    <Panel title="Backup">
      <Form onSubmit={download}>
        <Text as="p" soft>
          One file with every account, deck, league and game, for <code>recall-night restore</code>.
          It holds private decks and password hashes too, so keep it safe. Take it between games.
        </Text>
        <Row>
          <SubmitButton icon={<Download />}>Download a backup</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}
