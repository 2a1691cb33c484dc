import { playerAddress } from '@/game-kit/words.ts';
import {
  type AdminAccountFragment,
  AdminAccountsDocument,
  DisablePlayerDocument,
  EnablePlayerDocument,
} from '@/generated/graphql.ts';
import {
  Avatar,
  Badge,
  Button,
  EmptyState,
  formatDate,
  Item,
  ItemList,
  Link,
  PagedList,
  Panel,
  toast,
  useConfirm,
  useMutate,
  usePaged,
  useSession,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { ResetPasswordButton } from './reset-link.tsx';
import { SearchField, useSearch } from './search-field.tsx';

export function Players(): ReactNode {
  const search = useSearch();
  const accounts = usePaged(AdminAccountsDocument, { search }, (data) => data.allAccounts, {
    keepPrevious: true,
  });
  return (
    <Panel title="Players" description="Newest first, guests included.">
      <SearchField label="Search by name or username" />
      <PagedList
        paged={accounts}
        empty={<EmptyState title="Nobody matches">Try a shorter part of the name.</EmptyState>}
      >
        {(nodes) => (
          <ItemList label="Players">
            {nodes.map((account) => (
              <PlayerItem key={account.id} account={account} />
            ))}
          </ItemList>
        )}
      </PagedList>
    </Panel>
  );
}

function PlayerItem({ account }: { account: AdminAccountFragment }): ReactNode {
  const { id: playerId, name, username, isAdmin, createdAt, disabledAt } = account;
  const { viewer } = useSession();
  const mutate = useMutate();
  const confirm = useConfirm();
  const verb = disabledAt ? 'Enable' : 'Disable';

  async function disable(): Promise<void> {
    const isSure = await confirm({
      title: `Disable ${name}?`,
      description:
        'They are cut off at once, and so are their API keys. Nothing is deleted, and you can enable them again.',
      confirmLabel: 'Disable the player',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(DisablePlayerDocument, { playerId });
    toast.success(`${name} is disabled`);
  }

  async function enable(): Promise<void> {
    await mutate(EnablePlayerDocument, { playerId });
    toast.success(`${name} is enabled`);
  }

  return (
    <Item
      picture={<Avatar name={name} />}
      title={<Link href={playerAddress(playerId)}>{name}</Link>}
      badges={
        <>
          {isAdmin && <Badge tone="purple">Admin</Badge>}
          {disabledAt && <Badge tone="bad">Disabled</Badge>}
        </>
      }
      details={[username === null ? 'Guest' : `@${username}`, `since ${formatDate(createdAt)}`]}
      actions={
        playerId !== viewer?.id && (
          <>
            {username !== null && !disabledAt && <ResetPasswordButton account={account} />}
            <Button
              size="small"
              aria-label={`${verb} ${name}`}
              action={disabledAt ? enable : disable}
            >
              {verb}
            </Button>
          </>
        )
      }
    />
  );
}
