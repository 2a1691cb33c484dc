'use client';
import { Crown, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { SeasonReviewDocument } from '@/generated/graphql.ts';
import {
  ButtonLink,
  classes,
  EmptyState,
  formatDate,
  Loaded,
  Page,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { isOrganiser, type League, paths } from '../common.ts';
import { Missing, WithLeague } from '../parts.tsx';
import { NamedAwards } from './named-awards.tsx';
import { SlideShow } from './slide-show.tsx';
import { slidesOf } from './slides.tsx';
import styles from './stage.module.css';

function SeasonReview({ league }: { league: League }): ReactNode {
  const address = useAddress();
  const load = useLoad(SeasonReviewDocument, {
    id: league.id,
    seasonId: address.get('season') ?? '',
  });
  const season = load.data?.league?.season;
  if (!season) {
    return (
      <Page title="Season review" hideHeading>
        <Loaded load={load}>{() => <Missing thing="season" />}</Loaded>
      </Page>
    );
  }
  const slides = slidesOf(season);
  if (address.get('tv') !== null && slides.length > 0) {
    const title = `${league.name} · ${season.name}`;
    return <SlideShow title={title} slides={slides} exitHref={address.hrefWith({ tv: null })} />;
  }
  const isOver = season.status === 'ENDED' || season.champions.length > 0;
  const show = slides.length > 0 && (
    <ButtonLink variant="primary" href={address.hrefWith({ tv: '1' })} icon={<Tv />}>
      Show on the TV
    </ButtonLink>
  );
  return (
    <Page
      title={`${season.name} ${isOver ? 'in review' : 'so far'}`}
      lead={`${formatDate(season.startsOn)} to ${formatDate(season.endsOn)}`}
      back={{ href: paths.league(league.id, 'seasons'), label: league.name }}
      actions={show}
    >
      {slides.length === 0 && (
        <EmptyState title="Nothing to review yet" symbol={<Crown />}>
          The race for points begins with the season’s first result.
        </EmptyState>
      )}
      {slides.map(({ name, content }) => (
        <section key={name} className={classes(styles.stage, styles.slide, styles.card)}>
          {content}
        </section>
      ))}
      {isOrganiser(league) && <NamedAwards league={league} season={season} />}
    </Page>
  );
}

export function ReviewPage(): ReactNode {
  return (
    <WithLeague id={useAddress().get('league') ?? ''}>
      {(league) => <SeasonReview league={league} />}
    </WithLeague>
  );
}
