import { Moon, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PastNightsDocument, UpcomingNightsDocument } from '@/generated/graphql.ts';
import {
  Button,
  EmptyState,
  Grid,
  Loaded,
  PagedList,
  Section,
  Text,
  usePaged,
} from '@/kit/index.ts';
import { isOrganiser, type League } from '../common.ts';
import { CalendarButton } from './calendar-button.tsx';
import { NightCard } from './night-card.tsx';
import { NewNightDialog } from './night-dialog.tsx';
import { CancelledNights, UpcomingNights } from './upcoming-nights.tsx';

export function NightsTab({ league }: { league: League }): ReactNode {
  const { id } = league;
  const upcoming = usePaged(UpcomingNightsDocument, { id }, (data) => data.league?.nights);
  const past = usePaged(PastNightsDocument, { id }, (data) => data.league?.nights);
  const [isAdding, setAdding] = useState(false);
  const hasNoPast = past.data?.length === 0;
  const actions = (
    <>
      <CalendarButton league={league} />
      {isOrganiser(league) && (
        <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
          New night
        </Button>
      )}
    </>
  );
  const empty = hasNoPast ? (
    <EmptyState title="No game nights yet" symbol={<Moon />}>
      A night has one QR code for everyone, splits them into tables, and keeps the score on a TV.
    </EmptyState>
  ) : (
    <Text soft>No night is planned.</Text>
  );
  return (
    <>
      <Section title="Coming up" actions={actions}>
        <CancelledNights league={league} />
        <Loaded load={upcoming}>
          {(nights) =>
            nights.length > 0 ? <UpcomingNights league={league} paged={upcoming} /> : empty
          }
        </Loaded>
      </Section>
      {!hasNoPast && (
        <Section title="Earlier nights">
          <PagedList paged={past} empty={null}>
            {(nights) => (
              <Grid as="ul" min="16rem">
                {nights.map((night) => (
                  <NightCard key={night.id} night={night} />
                ))}
              </Grid>
            )}
          </PagedList>
        </Section>
      )}
      {isAdding && (
        <NewNightDialog
          league={league}
          usual={upcoming.data?.[0] ?? past.data?.[0]}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
