'use client';
import { Brain, CalendarCheck, Flame, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAMES } from '@/games/index.ts';
import {
  type LeagueBadgeCardFragment,
  LeagueMemberFiguresDocument,
  type LeagueRatingFragment,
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
import { PagedResults } from '../results/result-list.tsx';

type Member = MemberFiguresFragment;

/** In the order of the chart's lines. */
const RATING_TONES = ['blue', 'orange', 'purple'] as const;

function describeRating(rating: LeagueRatingFragment | null): string {
  if (!rating) return 'Not rated yet';
  return `${rating.isProvisional ? 'Provisional, from' : 'From'} ${plural(rating.played, 'result')}`;
}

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

function Figures({ league, member }: { league: League; member: Member }): ReactNode {
  const { winStreak, attendanceStreak, nemesis } = member;
  const ratings = GAMES.map((game) => ({ name: game.title, ...game.ratingOf(member) }));
  return (
    <>
      <Stats>
        {ratings.map(({ name, current }, index) => (
          <Stat
            key={name}
            label={name}
            tone={RATING_TONES[index]}
            value={current?.score ?? '–'}
            note={describeRating(current)}
          />
        ))}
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
          note={`Best: ${attendanceStreak.longest}`}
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
      {ratings.some(({ current }) => current) && (
        <div className={isMember(league) ? styles.mainAndSide : undefined}>
          <Panel title="Ratings" description={league.explanations.rating}>
            <RatingChart lines={ratings.map(({ name, history }) => ({ name, points: history }))} />
          </Panel>
          {isMember(league) && <Rivals league={league} member={member} />}
        </div>
      )}
    </>
  );
}

function MemberHome({ league, id }: { league: League; id: string }): ReactNode {
  const load = useLoad(LeagueMemberFiguresDocument, { leagueId: league.id, id });
  const member = load.data?.league?.member;
  const lead = member && (
    <Row gap={2}>
      <RoleBadge role={member.role} />
      {member.isRetired && <Badge>Retired</Badge>}
    </Row>
  );
  const actions = member?.player && (
    <ButtonLink href={`/players/?id=${member.player.id}`} icon={<Brain />}>
      Memory statistics
    </ButtonLink>
  );
  return (
    <Page
      title={member?.name ?? 'Member'}
      lead={lead}
      actions={actions}
      back={{ href: paths.league(league.id), label: league.name }}
    >
      <Loaded load={load}>
        {(data) =>
          member ? (
            <>
              <Figures league={league} member={member} />
              <Badges badges={data.league?.badges ?? []} memberId={id} />
              {isMember(league) && (
                <Panel title="Results">
                  <PagedResults league={league} filter={{ memberId: id }} />
                </Panel>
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
  return (
    <WithLeague id={address.get('league') ?? ''}>
      {(league) => <MemberHome league={league} id={address.get('id') ?? ''} />}
    </WithLeague>
  );
}
