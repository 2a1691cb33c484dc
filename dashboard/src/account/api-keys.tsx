import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type IssuedKeyFragment,
  type OwnApiKeyFragment,
  OwnApiKeysDocument,
  RenewApiKeyDocument,
  RevokeApiKeyDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  EmptyState,
  formatDate,
  formatDateTime,
  Item,
  ItemList,
  Loaded,
  Panel,
  toast,
  useConfirm,
  useLoad,
  useMutate,
} from '@/kit/index.ts';
import { areas } from './areas.ts';
import { NewKeyDialog, SecretDialog } from './key-dialogs.tsx';

export function ApiKeys(): ReactNode {
  const load = useLoad(OwnApiKeysDocument, {});
  const [isMaking, setMaking] = useState(false);
  const [issued, setIssued] = useState<IssuedKeyFragment | null>(null);

  function show(key: IssuedKeyFragment): void {
    setMaking(false);
    setIssued(key);
    load.reload();
  }

  return (
    <Panel
      title="API keys"
      description="A key lets a program act as you, within the scopes that you give it."
      actions={
        <Button variant="primary" icon={<Plus />} onClick={() => setMaking(true)}>
          New key
        </Button>
      }
    >
      <Loaded load={load}>
        {({ apiKeys }) =>
          apiKeys.length === 0 ? (
            <EmptyState title="No keys yet" symbol={<KeyRound />}>
              With one, a chat bot can host tables for its users, or a script can keep a deck up to
              date.
            </EmptyState>
          ) : (
            <ItemList label="API keys">
              {apiKeys.map((key) => (
                <KeyItem key={key.id} apiKey={key} onRenewed={show} onRevoked={load.reload} />
              ))}
            </ItemList>
          )
        }
      </Loaded>
      {isMaking && <NewKeyDialog onMade={show} onClose={() => setMaking(false)} />}
      {issued && <SecretDialog issued={issued} onClose={() => setIssued(null)} />}
    </Panel>
  );
}

interface KeyItemProps {
  readonly apiKey: OwnApiKeyFragment;
  readonly onRenewed: (issued: IssuedKeyFragment) => void;
  readonly onRevoked: () => void;
}

function KeyItem({ apiKey, onRenewed, onRevoked }: KeyItemProps): ReactNode {
  const { id, name, scopes, ending, createdAt, lastUsedAt } = apiKey;
  const mutate = useMutate();
  const confirm = useConfirm();

  async function renew(): Promise<void> {
    const isSure = await confirm({
      title: `Give ${name} a new secret?`,
      description: 'The old secret stops at once. The key keeps its scopes and its players.',
      confirmLabel: 'Make a new secret',
    });
    if (isSure) onRenewed((await mutate(RenewApiKeyDocument, { id })).renewApiKey);
  }

  async function revoke(): Promise<void> {
    const isSure = await confirm({
      title: `Revoke ${name}?`,
      description:
        'It stops at once, and its players can never sign in again. If only the secret has leaked, renew it instead.',
      confirmLabel: 'Revoke the key',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(RevokeApiKeyDocument, { id }).finally(onRevoked);
    toast.success('The key is revoked');
  }

  return (
    <Item
      title={name}
      badges={areas.map(({ id: area, label }) => {
        const mayWrite = scopes.includes(`${area}_WRITE`);
        return (
          (mayWrite || scopes.includes(`${area}_READ`)) && (
            <Badge key={area} tone={mayWrite ? 'purple' : 'blue'}>
              {label}: {mayWrite ? 'write' : 'read'}
            </Badge>
          )
        );
      })}
      details={[
        `Ends in ${ending}`,
        `made ${formatDate(createdAt)}`,
        lastUsedAt ? `last used ${formatDateTime(lastUsedAt)}` : 'never used',
      ]}
      actions={
        <>
          <Button size="small" aria-label={`Renew ${name}`} action={renew}>
            Renew
          </Button>
          <Button size="small" aria-label={`Revoke ${name}`} action={revoke}>
            Revoke
          </Button>
        </>
      }
    />
  );
}
