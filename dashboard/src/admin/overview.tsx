import { AdminHealthDocument, SetSignUpsOpenDocument } from '@/generated/graphql.ts';
import {
  formatBytes,
  formatNumber,
  Grid,
  Loaded,
  Notice,
  Panel,
  plural,
  Stat,
  Switch,
  Text,
  toast,
  toastFailure,
  useLoad,
  useMutate,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { Backup, BackupWarning } from './backup.tsx';
import { useRefresh } from './refresh.ts';

function formatUptime(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  return hours >= 2 ? `${hours} hours` : `${Math.floor(seconds / 60)} min`;
}

export function Overview(): ReactNode {
  const load = useLoad(AdminHealthDocument, {});
  const mutate = useMutate();
  useRefresh(load.reload);

  async function setSignUps(isOpen: boolean): Promise<void> {
    await mutate(SetSignUpsOpenDocument, { isOpen });
    load.reload();
    toast.success(`Sign-ups are ${isOpen ? 'open' : 'closed'}`);
  }

  return (
    <Loaded load={load}>
      {({ serverInfo, serverHealth: health }) => (
        <>
          <BackupWarning automatic={health.automaticBackups} />
          {health.overdueGames > 0 ? (
            <Notice tone="bad">
              Timers are late in {plural(health.overdueGames, 'game')}. The server may be
              overloaded; its log may say more.
            </Notice>
          ) : (
            !load.failure && (
              <Notice tone="good">The database answers, and every timer is on time.</Notice>
            )
          )}
          <Grid min="max(10rem, 30%)" gap={3}>
            <Stat
              tone="orange"
              label="Live games"
              value={formatNumber(health.liveGames)}
              note="Lobbies included"
            />
            <Stat
              tone="blue"
              label="Accounts"
              value={formatNumber(health.accounts)}
              note={`And ${plural(health.guests, 'guest')}`}
            />
            <Stat
              tone="purple"
              label="Database"
              value={formatBytes(health.databaseBytes)}
              note={`Answers in ${formatNumber(health.databaseLatencyMs)} ms`}
            />
            <Stat
              label="Running for"
              value={formatUptime(health.uptimeSeconds)}
              note={`Version ${serverInfo.version}`}
            />
            <Stat
              label="Memory"
              value={formatBytes(health.memoryBytes)}
              note={`Holds ${plural(health.gamesInMemory, 'game')}`}
            />
            <Stat
              label="Following"
              value={formatNumber(health.gameSubscriptions)}
              note="Screens and clients"
            />
          </Grid>
          <Text as="p" soft size="small" style={{ overflowWrap: 'anywhere' }}>
            The last three are of the instance that answered. Data is kept in {health.database}.
          </Text>
          <Panel title="Sign-ups">
            <Switch
              label="Anyone can make an account"
              hint="When this is off, guests can still join and host games, and those with an account can still sign in."
              checked={serverInfo.areSignUpsOpen}
              onChange={(isOpen) => void setSignUps(isOpen).catch(toastFailure)}
            />
          </Panel>
          <Backup automatic={health.automaticBackups} />
        </>
      )}
    </Loaded>
  );
}
