import {
  type LeagueRole,
  type MemberNameFragment,
  OwnNightUpdatedDocument,
} from '@/generated/graphql.ts';
import {
  Avatar,
  Badge,
  Button,
  ButtonLink,
  Link,
  Loaded,
  Loading,
  NotFound,
  Page,
  Select,
  type ValueProps,
} from '@/kit/index.ts';
import { useRedirect } from '@/play/night/guides.tsx';
import { useOwnNightAs } from '@/play/night/own-night.tsx';
import { OWN_NIGHT_PAGE } from '@/play/night/places.ts';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type League, paths } from './common.ts';
import { SetLeavingContext } from './leaving.ts';
import { useLiveLeague } from './live-league.ts';
import styles from './leagues.module.css';

export function Missing({ thing }: { thing: string }): ReactNode {
  return <NotFound thing={thing} action={<ButtonLink href="/leagues/">Your leagues</ButtonLink>} />;
}

/** A guest at one of a private league's nights may not see the league, and belongs at the night. */
function MissingLeague({ id }: { id: string }): ReactNode {
  const night = useOwnNightAs(OwnNightUpdatedDocument);
  const isGuest = night?.leagueId === id;
  useRedirect(isGuest ? OWN_NIGHT_PAGE : null);
  return night === undefined || isGuest ? <Loading /> : <Missing thing="league" />;
}

/** Its child draws the page, once the league has come. Every query of the league in it is live. */
export function WithLeague({
  id,
  children,
}: {
  id: string;
  children: (league: League) => ReactNode;
}): ReactNode {
  const { load, league } = useLiveLeague(id);
  const [isLeaving, setLeaving] = useState(false);
  if (league) return <SetLeavingContext value={setLeaving}>{children(league)}</SetLeavingContext>;
  return (
    <Page title="League" hideHeading>
      <Loaded load={load}>{() => (isLeaving ? <Loading /> : <MissingLeague id={id} />)}</Loaded>
    </Page>
  );
}

/** With no `leagueId` it links nowhere, for those who cannot see the league. */
export function Person({
  member,
  leagueId,
}: {
  member: MemberNameFragment;
  leagueId?: string;
}): ReactNode {
  const { id, name } = member;
  return (
    <span className={styles.person}>
      <Avatar name={name} size="1.9em" />
      {leagueId ? <Link href={paths.member(leagueId, id)}>{name}</Link> : <span>{name}</span>}
    </span>
  );
}

export function RoleBadge({ role }: { role: LeagueRole }): ReactNode {
  if (role === 'OWNER') return <Badge tone="orange">Owner</Badge>;
  if (role === 'ORGANISER') return <Badge tone="purple">Organiser</Badge>;
  return role === 'VISITOR' && <Badge>Sat in</Badge>;
}

interface NameChipsProps {
  readonly label: string;
  readonly people: readonly MemberNameFragment[];
  /** When given, each chip is a toggle button. */
  readonly isOn?: (id: string) => boolean;
  readonly onTap: (member: MemberNameFragment) => unknown;
  readonly size?: 'small' | 'large';
}

export function NameChips({
  label,
  people,
  isOn,
  onTap,
  size = 'small',
}: NameChipsProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.chips} data-size={size}>
      {people.map((member) => (
        <Button
          key={member.id}
          size={size}
          variant={isOn?.(member.id) ? 'purple' : 'secondary'}
          icon={isOn?.(member.id) && <Check />}
          aria-pressed={isOn?.(member.id)}
          action={async () => await onTap(member)}
        >
          {member.name}
        </Button>
      ))}
    </div>
  );
}

export function TimeZoneField({ value, onChange }: ValueProps): ReactNode {
  const known = 'supportedValuesOf' in Intl ? Intl.supportedValuesOf('timeZone') : [];
  const zones = [...new Set([value, 'UTC', ...known])].sort();
  return (
    <Select
      label="Time zone"
      name="timeZone"
      hint="It decides which day, and so which season, a late game belongs to."
      value={value}
      onChange={onChange}
      options={zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
    />
  );
}
