'use client';
import {
  AcceptLeagueInviteDocument,
  LeagueInvitationDocument,
  type LeagueInvitationQuery,
  type MemberNameFragment,
} from '@/generated/graphql.ts';
import {
  ButtonLink,
  EmptyState,
  Form,
  givenNameOf,
  Link,
  Loaded,
  NotFound,
  Page,
  Panel,
  Row,
  SubmitButton,
  Text,
  TextField,
  useAddress,
  useConfirm,
  useLoad,
  usePlayAs,
  useSession,
  useSignInAddress,
} from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { paths, useLeagueChange } from '../common.ts';
import { NameChips } from '../parts.tsx';

type Invitation = NonNullable<LeagueInvitationQuery['leagueInvitation']>;

function Joining({ code, invitation }: { code: string; invitation: Invitation }): ReactNode {
  const { leagueId, unclaimed, isMember } = invitation;
  const { token, viewer } = useSession();
  const playAs = usePlayAs();
  const change = useLeagueChange();
  const confirm = useConfirm();
  const router = useRouter();
  const signIn = useSignInAddress('/sign-in/');
  const [typed, setTyped] = useState<string | null>(null);
  const newName = typed ?? givenNameOf(viewer);

  async function join(name: string, memberId?: string): Promise<void> {
    await playAs(name, () => change(AcceptLeagueInviteDocument, { code, name, memberId }));
    router.push(paths.league(leagueId));
  }

  async function claim({ id, name }: MemberNameFragment): Promise<void> {
    const description = 'This name and its results become yours.';
    if (await confirm({ title: `Are you ${name}?`, description, confirmLabel: 'That’s me' }))
      await join(name, id);
  }

  if (isMember) {
    const go = (
      <ButtonLink variant="primary" href={paths.league(leagueId)}>
        Go to the league
      </ButtonLink>
    );
    return <EmptyState title="You are in" symbol="✓" action={go} />;
  }
  return (
    <>
      {unclaimed.length > 0 && (
        <Panel title="Is your name here?">
          <NameChips label="Names to claim" size="large" people={unclaimed} onTap={claim} />
        </Panel>
      )}
      <Panel title="Join as someone new">
        <Form onSubmit={() => join(newName)}>
          <TextField label="Your name" name="name" value={newName} onChange={setTyped} required />
          <Row>
            <SubmitButton>Join the league</SubmitButton>
          </Row>
        </Form>
      </Panel>
      {token === null && (
        <Text as="p" soft>
          You need no account. If you have one, <Link href={signIn}>sign in</Link> first.
        </Text>
      )}
    </>
  );
}

export function JoinPage(): ReactNode {
  const code = useAddress().get('code') ?? '';
  // Signing in as a guest loads it again, and the form must outlast that.
  const load = useLoad(LeagueInvitationDocument, { code }, { keepPrevious: true });
  const name = load.data?.leagueInvitation?.leagueName;
  return (
    <Page title={name ? `Join ${name}` : 'Join a league'} width="narrow">
      <Loaded load={load}>
        {({ leagueInvitation }) =>
          leagueInvitation ? (
            <Joining code={code} invitation={leagueInvitation} />
          ) : (
            <NotFound thing="invite" isNeverPrivate />
          )
        }
      </Loaded>
    </Page>
  );
}
