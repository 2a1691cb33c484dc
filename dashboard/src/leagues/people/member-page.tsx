'use client';
import { Brain, CalendarCheck, Flame, Swords, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type LeagueBadgeCardFragment,
  LeagueMemberFiguresDocument,
  type MemberFiguresFragment,
  type RivalryFragment,
} from '@/generated/graphql.ts';
import {
  Badge,
  ButtonLink,
  type Column,
  DataTable,
  formatDate,
  Grid,
  Loaded,
  Page,
  Panel,
  plural,
  Row,
  Section,
  Stack,
  Stat,
  Stats,
  Text,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { isMember, type League, paths } from '../common.ts';
import { Honour } from '../figures/honours-tab.tsx';
import { RatingChart } from '../figures/rating-chart.tsx';
import styles from '../leagues.module.css';
import { Missing, Person, RoleBadge, WithLeague } from '../parts.tsx';
import { AdjustmentsPanel } from '../results/adjustments-panel.tsx';
import { PagedResults } from '../results/result-list.tsx';
import { GamePicker, type Scope, UnknownGame, useScope } from '../scope.tsx';
import { MemberTitles } from './member-titles.tsx';

type Member = MemberFiguresFragment;

function Rivals({ league, member }: { league: League; member: Member }): ReactNode {
  const columns: Column<RivalryFragment>[] = [
    {
      header: 'Against',
      cell: ({ opponent }) => <Person member={opponent} leagueId={league.id} />,
    },
    { header: 'Ahead', isNumeric: true, cell: ({ ahead }) => ahead },
    { header: 'Level', isNumeric: true, cell: ({ level }) => level },
    { header: 'Behind', isNumeric: true, cell: ({ behind }) => behind },
  ];
  return (
    <Panel
      title="Head to head"
      description={`${league.explanations.headToHead} ${league.explanations.nemesis}`}
    >
      <DataTable
        label="Head to head"
        columns={columns}
        rows={member.headToHead}
        rowKey={({ opponent }) => opponent.id}
      />
    </Panel>
  );
}

function Badges({
  badges,
  memberId,
}: {
  badges: readonly LeagueBadgeCardFragment[];
  memberId: string;
}): ReactNode {
  const earned = badges.flatMap((badge) =>
    badge.awards.filter(({ member }) => member.id === memberId).map((award) => ({ badge, award })),
  );
  return (
    earned.length > 0 && (
      <Section title="Badges">
        <Grid as="ul" min="20rem">
          {earned.map(({ badge, award }) => (
            <Honour key={badge.kind} honour={badge}>
              <Text size="small">
                Earned {plural(award.times, 'time')}, first on {formatDate(award.earnedOn)}
              </Text>
            </Honour>
          ))}
        </Grid>
      </Section>
    )
  );
}

interface FiguresProps {
  readonly league: League;
  readonly member: Member;
  readonly scope: Scope;
}

function Figures({ league, member, scope }: FiguresProps): ReactNode {
  const { winStreak, attendanceStreak, nemesis } = member;
  const titles = member.titles.filter(({ title }) => title === (scope.title ?? title));
  const sumOf = (count: 'played' | 'wins'): number =>
    titles.reduce((sum, line) => sum + line[count], 0);
  const hasRivals = member.headToHead.length > 0;
  const lines = member.charted
    .filter(({ ratingHistory }) => ratingHistory.length > 0)
    .map(({ title, ratingHistory }) => ({ name: title, points: ratingHistory }));
  return (
    <>
      <Stats>
        <Stat
          label="Wins"
          icon={<Trophy />}
          tone="orange"
          value={sumOf('wins')}
          note={`From ${plural(sumOf('played'), 'result')}`}
        />
        <Stat
          label="Wins in a row"
          icon={<Flame />}
          value={winStreak.current}
          note={`Best: ${winStreak.longest}`}
        />
        <Stat
          label="Nights in a row"
          icon={<CalendarCheck />}
          value={attendanceStreak.current}
          note={`Best: ${attendanceStreak.longest}${scope.title === null ? '' : ', over all games'}`}
        />
        {nemesis && (
          <Stat
            label="Nemesis"
            icon={<Swords />}
            tone="purple"
            value={nemesis.opponent.name}
            note={`Leads ${nemesis.behind} to ${nemesis.ahead}`}
          />
        )}
      </Stats>
      <Text as="p" soft size="small">
        {league.explanations.streaks}
      </Text>
      {titles.length > 0 && (
        <div className={hasRivals ? styles.mainAndSide : undefined}>
          <Stack>
            <MemberTitles leagueId={league.id} lines={titles} />
            {lines.length > 0 && (
              <Panel
                title={lines.length === 1 ? `Rating in ${lines[0]?.name}` : 'Ratings'}
                description={league.explanations.rating}
              >
                <RatingChart lines={lines} />
              </Panel>
            )}
          </Stack>
          {hasRivals && <Rivals league={league} member={member} />}
        </div>
      )}
    </>
  );
}

function MemberHome({ league, id }: { league: League; id: string }): ReactNode {
  const scope = useScope(league);
  const { title } = scope;
  const load = useLoad(
    LeagueMemberFiguresDocument,
    { leagueId: league.id, id, title },
    { keepPrevious: true },
  );
  const member = load.data?.league?.member;
  const played = member?.titles.map((line) => ({ name: line.title })) ?? [];
  const lead = member && (
    <Row gap={2}>
      <RoleBadge role={member.role} />
      {member.isRetired && <Badge>Retired</Badge>}
    </Row>
  );
  const actions = (
    <>
      {(played.length > 1 || title !== null) && <GamePicker titles={played} scope={scope} />}
      {member?.player && (
        <ButtonLink href={`/players/?id=${member.player.id}`} icon={<Brain />}>
          Memory statistics
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page
      title={member?.name ?? 'Member'}
      lead={lead}
      actions={actions}
      back={{ href: paths.league(league.id), label: league.name }}
    >
      <UnknownGame scope={scope} />
      <Loaded load={load}>
        {(data) =>
          member ? (
            <>
              <Figures league={league} member={member} scope={scope} />
              <Badges badges={data.league?.badges ?? []} memberId={id} />
              {isMember(league) && (
                <Panel title="Results">
                  <PagedResults league={league} filter={{ memberId: id, title }} />
                </Panel>
              )}
              {isMember(league) && (
                <AdjustmentsPanel league={league} seasonId={null} memberId={id} />
              )}
            </>
          ) : (
            <Missing thing="member" />
          )
        }
      </Loaded>
    </Page>
  );
}

export function MemberPage(): ReactNode {
  const address = useAddress();
  const id = address.get('id') ?? '';
  return (
    <WithLeague id={address.get('league') ?? ''}>
      {(league) => <MemberHome key={id} league={league} id={id} />}
    </WithLeague>
  );
}
