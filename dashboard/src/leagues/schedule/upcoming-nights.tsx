import type { ReactNode } from 'react';
import { CancelledNightsDocument, type UpcomingNightFragment } from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  Grid,
  Link,
  Notice,
  type Paged,
  plural,
  Row,
  Stack,
  Text,
  useLoad,
} from '@/kit/index.ts';
import { type League, paths } from '../common.ts';
import leagueStyles from '../leagues.module.css';
import { NightCard } from './night-card.tsx';
import { RsvpButtons } from './rsvps.tsx';
import styles from './schedule.module.css';
import { countAnswers, formatDay, timeAndPlace } from './words.ts';

const CARDS_SHOWN = 2;
const CANCELLED_SHOWN = 3;

export function CancelledNights({ league }: { league: League }): ReactNode {
  const load = useLoad(CancelledNightsDocument, { id: league.id });
  const nights = load.data?.league?.cancelledNights ?? [];
  const days = nights.slice(0, CANCELLED_SHOWN).map(({ date }) => formatDay(date));
  const more = nights.length > days.length ? [`${nights.length - days.length} more`] : [];
  return (
    days.length > 0 && <Notice tone="orange">Cancelled: {[...days, ...more].join(' · ')}</Notice>
  );
}

function LaterNight({ night }: { night: UpcomingNightFragment }): ReactNode {
  return (
    <li>
      <Stack gap={1}>
        <Link href={paths.night(night.id)}>{formatDay(night.date)}</Link>
        <Text soft size="small">
          {[timeAndPlace(night), countAnswers(night.rsvps)].filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      <RsvpButtons night={night} />
    </li>
  );
}

interface UpcomingProps {
  readonly league: League;
  readonly paged: Paged<UpcomingNightFragment>;
}

/** Tonight and the next night in full, and the rest folded away. */
export function UpcomingNights({ league: { today }, paged }: UpcomingProps): ReactNode {
  const nights = paged.data ?? [];
  const later = nights.slice(CARDS_SHOWN);
  const next = nights.find(({ date }) => date > today);
  const badgeOf = (night: UpcomingNightFragment): ReactNode =>
    night.date <= today ? (
      <Badge tone="good">Tonight</Badge>
    ) : (
      night === next && <Badge tone="blue">Next</Badge>
    );
  return (
    <>
      <Grid as="ul" min="26rem">
        {nights.slice(0, CARDS_SHOWN).map((night) => (
          <NightCard key={night.id} night={night} badge={badgeOf(night)}>
            <Text soft size="small">
              {countAnswers(night.rsvps) || 'Nobody has answered yet'}
            </Text>
            <RsvpButtons night={night} />
          </NightCard>
        ))}
      </Grid>
      {later.length > 0 && (
        <details className={leagueStyles.more}>
          <summary>{paged.hasMore ? 'Later nights' : plural(later.length, 'later night')}</summary>
          <ul className={`${leagueStyles.lines} ${styles.later}`}>
            {later.map((night) => (
              <LaterNight key={night.id} night={night} />
            ))}
          </ul>
          {paged.hasMore && (
            <Row justify="center">
              <Button action={paged.loadMore}>Show more</Button>
            </Row>
          )}
        </details>
      )}
    </>
  );
}
