'use client';
import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { CreateLeagueDocument, LeagueListDocument } from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  Dialog,
  EmptyState,
  Form,
  FormActions,
  Grid,
  Link,
  Page,
  PagedList,
  plural,
  RequireSignIn,
  Row,
  Text,
  TextField,
  usePaged,
  useSession,
} from '@/kit/index.ts';
import { paths, useLeagueChange } from './common.ts';
import styles from './leagues.module.css';
import { RoleBadge, TimeZoneField } from './parts.tsx';

function NewLeagueDialog({ onClose }: { onClose: () => void }): ReactNode {
  const change = useLeagueChange();
  const router = useRouter();
  const [name, setName] = useState('');
  const [timeZone, setTimeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  async function create(): Promise<void> {
    const { createLeague } = await change(CreateLeagueDocument, { name, timeZone });
    router.push(paths.league(createLeague.id, 'people'));
  }
  return (
    <Dialog title="New league" onClose={onClose}>
      <RequireSignIn needs="account" to="run a league">
        <Form onSubmit={create}>
          <TextField label="Name" name="name" value={name} onChange={setName} required />
          <TimeZoneField value={timeZone} onChange={setTimeZone} />
          <FormActions onCancel={onClose}>Make the league</FormActions>
        </Form>
      </RequireSignIn>
    </Dialog>
  );
}

function LeagueList(): ReactNode {
  const paged = usePaged(LeagueListDocument, {}, (data) => data.leagues);
  const empty = (
    <EmptyState title="You are in no league yet" symbol="1">
      Start one for your game night, or ask its organiser for an invite link.
    </EmptyState>
  );
  return (
    <PagedList paged={paged} empty={empty}>
      {(leagues) => (
        <Grid as="ul">
          {leagues.map((league) => (
            <li key={league.id} className={styles.card}>
              <h2>
                <Link href={paths.league(league.id)}>{league.name}</Link>
              </h2>
              <Text soft>
                {plural(league.memberCount, 'member')} · {plural(league.resultCount, 'result')}
              </Text>
              <Row gap={2}>
                {league.me && <RoleBadge role={league.me.role} />}
                <Badge>{league.isPublic ? 'Public' : 'Private'}</Badge>
                {league.isDemo && <Badge tone="blue">Demo</Badge>}
              </Row>
            </li>
          ))}
        </Grid>
      )}
    </PagedList>
  );
}

export function LeaguesPage(): ReactNode {
  const [isMaking, setMaking] = useState(false);
  const newLeague = useSession().viewer && (
    <Button variant="primary" icon={<Plus />} onClick={() => setMaking(true)}>
      New league
    </Button>
  );
  return (
    <Page
      title="Leagues"
      lead="Seasons, standings and ratings for people who keep coming back."
      actions={newLeague}
    >
      <RequireSignIn needs="player" to="run or join a league">
        <LeagueList />
      </RequireSignIn>
      {isMaking && <NewLeagueDialog onClose={() => setMaking(false)} />}
    </Page>
  );
}
