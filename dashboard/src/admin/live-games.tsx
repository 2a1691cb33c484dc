import type { ReactNode } from 'react';
import { titleOf } from '@/games/index.ts';
import { AdminLiveGamesDocument, EndGameAsAdminDocument } from '@/generated/graphql.ts';
import { replayAddress, statusTitles } from '@/game-kit/words.ts';
import {
  Badge,
  Button,
  EmptyState,
  formatDateTime,
  Item,
  ItemList,
  Link,
  PagedList,
  Panel,
  plural,
  toast,
  useConfirm,
  useMutate,
  usePaged,
} from '@/kit/index.ts';
import { useRefresh } from './refresh.ts';

export function LiveGames(): ReactNode {
  const games = usePaged(AdminLiveGamesDocument, {}, (data) => data.allLiveGames);
  const mutate = useMutate();
  const confirm = useConfirm();
  useRefresh(games.reload);

  async function end(gameId: string, hostName: string): Promise<void> {
    const isSure = await confirm({
      title: `End ${hostName}’s game?`,
      description: 'It stops for everyone at once, and has no result.',
      confirmLabel: 'End the game',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(EndGameAsAdminDocument, { gameId }).finally(games.reload);
    toast.success('The game has ended');
  }

  return (
    <Panel title="Live games" description="You see no more of them than a spectator does.">
      <PagedList
        paged={games}
        empty={
          <EmptyState title="Nobody is playing" symbol="0">
            Lobbies and running games show up here.
          </EmptyState>
        }
      >
        {(nodes) => (
          <ItemList label="Live games">
            {nodes.map(({ id, kind, status, host, seats, turnsPlayed, createdAt }) => (
              <Item
                key={id}
                title={
                  <Link href={replayAddress(id)}>
                    {host.name}’s {titleOf(kind)}
                  </Link>
                }
                badges={
                  <Badge tone={status === 'PLAYING' ? 'good' : 'neutral'}>
                    {statusTitles[status]}
                  </Badge>
                }
                details={[
                  seats.map((seat) => seat.name).join(', ') || 'Nobody seated',
                  turnsPlayed > 0 && plural(turnsPlayed, 'turn'),
                  `opened ${formatDateTime(createdAt)}`,
                ]}
                actions={
                  <Button
                    size="small"
                    aria-label={`End ${host.name}’s game`}
                    action={() => end(id, host.name)}
                  >
                    End
                  </Button>
                }
              />
            ))}
          </ItemList>
        )}
      </PagedList>
    </Panel>
  );
}
