import type { AdminBackupsFragment } from '@/generated/graphql.ts';
import {
  downloadBlob,
  Form,
  formatBytes,
  formatDateTime,
  Notice,
  Panel,
  RecallNightError,
  Row,
  SubmitButton,
  Text,
  toast,
  useSession,
} from '@/kit/index.ts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** Null where the server takes none by itself. */
  automatic: AdminBackupsFragment | null;
}

/** A folder's path has no spaces to break at. */
const wrapping = { overflowWrap: 'anywhere' } as const;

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

export function BackupWarning({ automatic }: Props): ReactNode {
  if (!automatic?.problem) return null;
  return (
    <Notice tone="bad">
      <span style={wrapping}>
        The daily backup failed, and will be tried again. {automatic.problem}
      </span>
    </Notice>
  );
}

function DailyBackups({ automatic }: Props): ReactNode {
  if (!automatic) {
    return (
      <Text as="p">
        This server takes no backups by itself. Start it with <code>--backup-dir</code> for one each
        day.
      </Text>
    );
  }
  const { last, folder } = automatic;
  return (
    <>
      <Text as="p">
        {last ? (
          <>
            Last backup: <strong>{formatDateTime(last.takenAt)}</strong> ({formatBytes(last.bytes)})
          </>
        ) : (
          'No backup has been taken yet.'
        )}
      </Text>
      <Text as="p" soft style={wrapping}>
        One is saved each day that something changed, between games, in <code>{folder}</code>. They
        outlast this machine only if that folder is synced elsewhere. <code>--backup-dir</code> sets
        it.
      </Text>
    </>
  );
}

export function Backup({ automatic }: Props): ReactNode {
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
    <Panel title="Backups">
      <DailyBackups automatic={automatic} />
      <Form onSubmit={download}>
        <Text as="p" soft>
          A backup is one file with every account, deck, league and game, for{' '}
          <code>recall-night restore</code>. It holds private decks and password hashes too, so keep
          it safe. Take it between games.
        </Text>
        <Row>
          <SubmitButton icon={<Download />}>Download a backup</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}
