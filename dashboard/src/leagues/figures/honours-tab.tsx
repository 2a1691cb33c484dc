import {
  Bird,
  Brain,
  Drama,
  Layers,
  type LucideIcon,
  MessageCircleQuestion,
  ScanSearch,
  Shield,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { replayAddress } from '@/game-kit/words.ts';
import {
  type LeagueBadgeKind,
  LeagueHonoursDocument,
  type LeagueRecordKind,
} from '@/generated/graphql.ts';
import { Badge, Grid, Link, Loaded, Row, Section, Text, type Tone, useLoad } from '@/kit/index.ts';
import { type League } from '../common.ts';
import styles from '../leagues.module.css';
import { Person } from '../parts.tsx';
import { SeasonPicker, useScope } from '../scope.tsx';

type Kind = LeagueRecordKind | LeagueBadgeKind;

const looks: Readonly<Record<Kind, readonly [LucideIcon, Tone]>> = {
  LONGEST_PILE: [Layers, 'orange'],
  BEST_BLUFFER: [Drama, 'purple'],
  SHARPEST_CHALLENGER: [ScanSearch, 'blue'],
  HARDEST_TO_DISTRACT: [Shield, 'good'],
  MOST_STUMPING_PHRASE: [MessageCircleQuestion, 'bad'],
  ELEPHANT: [Brain, 'orange'],
  POKER_FACE: [Drama, 'purple'],
  LIE_DETECTOR: [ScanSearch, 'blue'],
  UNFLAPPABLE: [Shield, 'good'],
  STUMPER: [MessageCircleQuestion, 'bad'],
  PARROT: [Bird, 'blue'],
};

interface HonourProps {
  readonly honour: { readonly kind: Kind; readonly title: string; readonly explanation: string };
  readonly children: ReactNode;
}

export function Honour({ honour: { kind, title, explanation }, children }: HonourProps): ReactNode {
  const [Icon, tone] = looks[kind];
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
                      <Badge key={member.id} tone={looks[badge.kind][1]}>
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
