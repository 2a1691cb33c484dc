import type { ReactNode } from 'react';
import {
  EndLoginDocument,
  EndOtherLoginsDocument,
  OwnLoginsDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  formatDate,
  formatDateTime,
  Item,
  ItemList,
  PagedList,
  Panel,
  plural,
  toast,
  useMutate,
  usePaged,
} from '@/kit/index.ts';

export function Logins(): ReactNode {
  const mutate = useMutate();
  const logins = usePaged(OwnLoginsDocument, {}, (data) => data.logins);

  async function end(id: string): Promise<void> {
    await mutate(EndLoginDocument, { id }).finally(logins.reload);
    toast.success('That login has ended');
  }

  async function endOthers(): Promise<void> {
    const { endOtherLogins } = await mutate(EndOtherLoginsDocument, {});
    logins.reload();
    toast.success(`Ended ${plural(endOtherLogins, 'login')}`);
  }

  return (
    <Panel
      title="Where you are signed in"
      description="A login ends by itself after 90 days with no use."
      actions={
        logins.data?.some((login) => !login.isCurrent) && (
          <Button action={endOthers}>End all the others</Button>
        )
      }
    >
      <PagedList paged={logins} empty={null}>
        {(nodes) => (
          <ItemList label="Logins">
            {nodes.map(({ id, device, isCurrent, createdAt, lastUsedAt }) => (
              <Item
                key={id}
                title={device ?? 'An unnamed client'}
                badges={isCurrent && <Badge tone="good">This one</Badge>}
                details={[
                  `Signed in ${formatDateTime(createdAt)}`,
                  !isCurrent && `last used about ${formatDate(lastUsedAt)}`,
                ]}
                actions={
                  !isCurrent && (
                    <Button size="small" action={() => end(id)}>
                      End
                    </Button>
                  )
                }
              />
            ))}
          </ItemList>
        )}
      </PagedList>
    </Panel>
  );
}
