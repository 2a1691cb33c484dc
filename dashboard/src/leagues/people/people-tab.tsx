import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  CreateLeagueInviteDocument,
  LeaguePeopleDocument,
  type LeaguePersonFragment,
  RevokeLeagueInviteDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  CopyField,
  formatDate,
  Loaded,
  Panel,
  plural,
  Row,
  Stack,
  Text,
  useLoad,
  usePublicUrl,
} from '@/kit/index.ts';
import { isOrganiser, type League, paths, useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { Person, RoleBadge } from '../parts.tsx';
import { AddMember } from './add-member.tsx';
import { MemberMenu } from './member-menu.tsx';

interface InvitesProps {
  readonly leagueId: string;
  readonly invites: readonly { id: string; code: string; uses: number; createdAt: string }[];
}

function Invites({ leagueId, invites }: InvitesProps): ReactNode {
  const change = useLeagueChange();
  const origin = usePublicUrl('');
  return (
    <Panel
      title="Invite links"
      description="Whoever has a link can join, or claim a name that is free, with no account."
    >
      {invites.map(({ id, code, uses, createdAt }) => (
        <Stack key={id} gap={1}>
          <CopyField label={`Link of ${formatDate(createdAt)}`} text={origin + paths.join(code)} />
          <Row justify="space-between">
            <Text soft size="small">
              Used {plural(uses, 'time')}
            </Text>
            <Button
              size="small"
              variant="quiet"
              action={() => change(RevokeLeagueInviteDocument, { id })}
            >
              Revoke
            </Button>
          </Row>
        </Stack>
      ))}
      <Row>
        <Button icon={<Link2 />} action={() => change(CreateLeagueInviteDocument, { leagueId })}>
          New invite link
        </Button>
      </Row>
    </Panel>
  );
}

function claimOf({ name, player }: LeaguePersonFragment): string {
  if (!player) return 'Not claimed';
  const who = player.name === name ? '' : ` as ${player.name}`;
  return `${player.isGuest ? 'Guest' : 'Account'}${who}`;
}

export function PeopleTab({ league }: { league: League }): ReactNode {
  const load = useLoad(LeaguePeopleDocument, { id: league.id });
  const mayChange = isOrganiser(league);
  return (
    <Loaded load={load}>
      {({ league: people }) => (
        <div className={mayChange ? styles.mainAndSide : undefined}>
          <Panel
            title="People"
            description="A name is enough. Its owner can claim it later, with all its results."
          >
            {mayChange && <AddMember leagueId={league.id} />}
            <ul className={styles.lines}>
              {people?.members
                .toSorted((a, b) => Number(a.isRetired) - Number(b.isRetired))
                .map((member) => (
                  <li key={member.id}>
                    <Row gap={2}>
                      <Person member={member} leagueId={league.id} />
                      <RoleBadge role={member.role} />
                      {member.isRetired && <Badge>Retired</Badge>}
                      <Text soft size="small">
                        {claimOf(member)}
                      </Text>
                    </Row>
                    <MemberMenu league={league} member={member} people={people.members} />
                  </li>
                ))}
            </ul>
          </Panel>
          {mayChange && <Invites leagueId={league.id} invites={people?.invites ?? []} />}
        </div>
      )}
    </Loaded>
  );
}
