import { Award, CalendarCheck, Dices, Flame, Moon, Percent, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HonourKind, HonourLook } from '@/game-kit/definition.ts';
import { replayAddress } from '@/game-kit/words.ts';
import { GAMES } from '@/games/index.ts';
import { LeagueHonoursDocument, type LeagueHonoursQuery } from '@/generated/graphql.ts';
import { Badge, Grid, Link, Loaded, Row, Section, Text, useLoad } from '@/kit/index.ts';
import { type League, namesOf } from '../common.ts';
import styles from '../leagues.module.css';
import { Person } from '../parts.tsx';
import { SeasonPicker, useScope } from '../scope.tsx';

const HOLDERS_SHOWN = 5;

const resultLooks: Partial<Record<HonourKind, HonourLook>> = {
  MOST_WINS: [Trophy, 'orange'],
  BEST_WIN_RATE: [Percent, 'purple'],
  LONGEST_WIN_STREAK: [Flame, 'bad'],
  MOST_WINS_IN_A_NIGHT: [Moon, 'blue'],
  MOST_NIGHTS: [CalendarCheck, 'good'],
  MOST_GAMES: [Dices, 'purple'],
};

const nobody = <Text soft>Nobody yet</Text>;

function lookOf(kind: HonourKind): HonourLook {
  const looks = [resultLooks, ...GAMES.map(({ honourLooks }) => honourLooks)];
  return looks.map((each) => each?.[kind]).find(Boolean) ?? [Award, 'blue'];
}

interface HonourProps {
  readonly honour: {
    readonly kind: HonourKind;
    readonly title: string;
    readonly explanation: string;
  };
  readonly children: ReactNode;
}

export function Honour({ honour: { kind, title, explanation }, children }: HonourProps): ReactNode {
  const [Icon, tone] = lookOf(kind);
  return (
    <li className={styles.card}>
      <div className={styles.honour}>
        <span data-tone={tone}>
          <Icon />
        </span>
        <h3>{title}</h3>
        <Text soft size="small">
          {explanation}
        </Text>
      </div>
      {children}
    </li>
  );
}

interface RecordsProps {
  readonly league: League;
  readonly records?: NonNullable<LeagueHonoursQuery['league']>['records'];
}

function Records({ league, records = [] }: RecordsProps): ReactNode {
  return (
    <Grid as="ul" min="20rem">
      {records.map(({ holders, ...record }) => (
        <Honour key={record.kind} honour={record}>
          {holders.length === 0 && nobody}
          {holders.slice(0, HOLDERS_SHOWN).map(({ member, summary, gameId }) => (
            <Row key={member.id} justify="space-between" gap={2}>
              <Person member={member} leagueId={league.id} />
              <strong>
                {gameId ? <Link href={replayAddress(gameId)}>{summary}</Link> : summary}
              </strong>
            </Row>
          ))}
          {holders.length > HOLDERS_SHOWN && (
            <Text soft>
              And {namesOf(holders.slice(HOLDERS_SHOWN).map(({ member }) => member))}.
            </Text>
          )}
        </Honour>
      ))}
    </Grid>
  );
}

export function HonoursTab({ league }: { league: League }): ReactNode {
  const scope = useScope(league);
  const load = useLoad(
    LeagueHonoursDocument,
    { id: league.id, seasonId: scope.seasonId },
    { keepPrevious: true },
  );
  return (
    <Loaded load={load}>
      {(data) => (
        <>
          <Section
            title="Records"
            description="From every result, typed in and imported ones too."
            actions={<SeasonPicker league={league} scope={scope} />}
          >
            <Records
              league={league}
              records={data.league?.records.filter(({ isRefereed }) => !isRefereed)}
            />
          </Section>
          <Section
            title="Records of play"
            description="From games played here. With real cards, nobody checks the pile."
          >
            <Records
              league={league}
              records={data.league?.records.filter(({ isRefereed }) => isRefereed)}
            />
          </Section>
          <Section title="Badges" description="Anyone can earn these, in a single game.">
            <Grid as="ul" min="20rem">
              {data.league?.badges.map((badge) => (
                <Honour key={badge.kind} honour={badge}>
                  <Row gap={2}>
                    {badge.awards.length === 0 && nobody}
                    {badge.awards.map(({ member, times }) => (
                      <Badge key={member.id} tone={lookOf(badge.kind)[1]}>
                        {member.name}
                        {times > 1 && ` ×${times}`}
                      </Badge>
                    ))}
                  </Row>
                </Honour>
              ))}
            </Grid>
          </Section>
        </>
      )}
    </Loaded>
  );
}
