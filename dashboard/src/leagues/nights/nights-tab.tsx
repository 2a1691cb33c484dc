import { Crown, Moon, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LeagueNightsDocument } from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  EmptyState,
  formatDate,
  Grid,
  Link,
  PagedList,
  plural,
  Section,
  Text,
  usePaged,
} from '@/kit/index.ts';
import { isOrganiser, type League, namesOf, paths } from '../common.ts';
import styles from '../leagues.module.css';
import { NightDialog } from './night-dialog.tsx';

export function NightsTab({ league }: { league: League }): ReactNode {
  const paged = usePaged(LeagueNightsDocument, { id: league.id }, (data) => data.league?.nights);
  const [isAdding, setAdding] = useState(false);
  const add = isOrganiser(league) && (
    <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
      New night
    </Button>
  );
  const empty = (
    <EmptyState title="No game nights yet" symbol={<Moon />}>
      A night has one QR code for everyone, splits them into tables, and keeps the score on a TV.
    </EmptyState>
  );
  return (
    <Section title="Game nights" actions={add}>
      <PagedList paged={paged} empty={empty}>
        {(nights) => (
          <Grid as="ul" min="16rem">
            {nights.map((night) => (
              <li key={night.id} className={styles.card}>
                <div className={styles.cardHead}>
                  <h3>
                    <Link href={paths.night(night.id)}>{formatDate(night.date)}</Link>
                  </h3>
                  {night.date === league.today && <Badge tone="good">Tonight</Badge>}
                </div>
                {night.place && <span>{night.place}</span>}
                <Text soft size="small">
                  {plural(night.attendeeCount, 'person', 'people')} ·{' '}
                  {plural(night.resultCount, 'game')}
                </Text>
                {night.leaders.length > 0 && (
                  <span className={styles.leaders}>
                    <Crown role="img" aria-hidden={false} aria-label="Top of the night" />{' '}
                    {namesOf(night.leaders)}
                  </span>
                )}
              </li>
            ))}
          </Grid>
        )}
      </PagedList>
      {isAdding && (
        <NightDialog
          leagueId={league.id}
          night={{ date: league.today, place: paged.data?.[0]?.place }}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
