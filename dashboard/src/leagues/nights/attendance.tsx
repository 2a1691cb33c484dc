import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  AnswerCheckInDocument,
  type NightDeskFragment,
  SetAttendanceDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  CopyField,
  IconButton,
  Panel,
  plural,
  QrCode,
  Row,
  Stack,
  Text,
  useMutate,
  usePublicUrl,
} from '@/kit/index.ts';
import { isOrganiser, type League, namesOf, paths } from '../common.ts';
import styles from '../leagues.module.css';
import { NameChips, Person } from '../parts.tsx';
import { AddMember } from '../people/add-member.tsx';
import { membersWhosePhone } from './tables.ts';

export function CheckInCode({ code }: { code: string }): ReactNode {
  const url = usePublicUrl(paths.checkIn(code));
  return (
    <Panel
      title="One code for the night"
      description="Scan it and tap your name. It needs no account."
    >
      <Stack align="center">
        <QrCode url={url} label="The check-in link as a QR code" />
      </Stack>
      <CopyField label="Check-in link" text={url} />
    </Panel>
  );
}

export function WaitingCheckIns({ night }: { night: NightDeskFragment }): ReactNode {
  const mutate = useMutate();
  const waiting = night.checkIns.filter(({ status }) => status === 'WAITING');
  const answer = (playerId: string, approve: boolean) => () =>
    mutate(AnswerCheckInDocument, { nightId: night.id, playerId, approve });
  const hasRival = (memberId: string): boolean =>
    night.checkIns.filter(({ member }) => member.id === memberId).length > 1;
  return (
    <div aria-live="polite" className={styles.onlyIfFilled}>
      {waiting.length > 0 && (
        <Panel title="At the door" description="Approve those whom you can see in the room.">
          <ul className={styles.lines}>
            {waiting.map(({ player, member }) => (
              <li key={player.id}>
                <Row gap={2}>
                  <Person member={member} />
                  <Text soft size="small">
                    {player.name !== member.name && `Signed in as ${player.name}. `}
                    {hasRival(member.id) && 'Another phone has tapped this name too.'}
                  </Text>
                </Row>
                <span className={styles.tools}>
                  <IconButton label={`Decline ${member.name}`} action={answer(player.id, false)}>
                    <X />
                  </IconButton>
                  <Button
                    variant="primary"
                    size="small"
                    icon={<Check />}
                    aria-label={`Approve ${member.name}`}
                    action={answer(player.id, true)}
                  >
                    Approve
                  </Button>
                </span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

function Phones({ night }: { night: NightDeskFragment }): ReactNode {
  const connected = membersWhosePhone(night, 'CONNECTED');
  const offline = membersWhosePhone(night, 'DISCONNECTED');
  const phoneless = membersWhosePhone(night, 'NONE');
  if (night.endedAt !== null || connected.length + offline.length === 0) return null;
  return (
    <ul className={styles.lines} aria-label="Phones">
      {(
        [
          ['Connected', 'good', connected],
          ['Offline', 'bad', offline],
          ['No phone', 'orange', phoneless],
        ] as const
      ).map(
        ([label, tone, people]) =>
          people.length > 0 && (
            <li key={label}>
              <Text size="small">
                <Badge tone={tone}>
                  {label}: {people.length}
                </Badge>{' '}
                {namesOf(people)}
              </Text>
            </li>
          ),
      )}
    </ul>
  );
}

export function Attendance({
  night,
  league,
}: {
  night: NightDeskFragment;
  league: League;
}): ReactNode {
  const mutate = useMutate();
  const isPresent = (id: string): boolean => night.attendees.some((member) => member.id === id);
  const toggle = (id: string): Promise<unknown> =>
    mutate(SetAttendanceDocument, {
      nightId: night.id,
      memberIds: [id],
      isPresent: !isPresent(id),
    });
  const count = plural(night.attendees.length, 'person', 'people');
  if (!isOrganiser(league)) {
    return (
      <Panel title="Who came" description={count}>
        <Row>
          {night.attendees.map((member) => (
            <Person key={member.id} member={member} leagueId={league.id} />
          ))}
        </Row>
      </Panel>
    );
  }
  return (
    <Panel title="Who came" description={`${count}. Tap a name to mark it, or let them check in.`}>
      <NameChips
        label="Who came"
        people={league.members.filter(({ id, isRetired }) => !isRetired || isPresent(id))}
        isOn={isPresent}
        onTap={({ id }) => toggle(id)}
      />
      <Phones night={night} />
      <AddMember leagueId={league.id} onAdded={toggle} />
    </Panel>
  );
}
