import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HonourKind, HonourLook } from '@/game-kit/definition.ts';
import { replayAddress } from '@/game-kit/words.ts';
import { GAMES } from '@/games/index.ts';
import { LeagueHonoursDocument } from '@/generated/graphql.ts';
import { Badge, Grid, Link, Loaded, Row, Section, Text, useLoad } from '@/kit/index.ts';
import { type League } from '../common.ts';
import styles from '../leagues.module.css';
import { Person } from '../parts.tsx';
import { SeasonPicker, useScope } from '../scope.tsx';

function lookOf(kind: HonourKind): HonourLook {
  return GAMES.map(({ honourLooks }) => honourLooks?.[kind]).find(Boolean) ?? [Award, 'blue'];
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

export function HonoursTab({ league }: { league: League }): ReactNode {
  const scope = useScope(league);
  const load = useLoad(
    LeagueHonoursDocument,
    { id: league.id, seasonId: scope.seasonId },
    { keepPrevious: true },
  );
  const nobody = <Text soft>Nobody yet</Text>;
  return (
    <Loaded load={load}>
      {(data) => (
        <>
          <Section
            title="Records"
            description="From games played here. With real cards, nobody checks the pile."
            actions={<SeasonPicker league={league} scope={scope} />}
          >
            <Grid as="ul" min="20rem">
              {data.league?.records.map((record) => (
                <Honour key={record.kind} honour={record}>
                  {record.holders.length === 0 && nobody}
                  {record.holders.map(({ member, summary, gameId }) => (
                    <Row key={member.id} justify="space-between" gap={2}>
                      <Person member={member} leagueId={league.id} />
                      <strong>
                        {gameId ? <Link href={replayAddress(gameId)}>{summary}</Link> : summary}
                      </strong>
                    </Row>
                  ))}
                </Honour>
              ))}
            </Grid>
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
