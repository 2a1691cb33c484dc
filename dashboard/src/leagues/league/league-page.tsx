'use client';
import { History, Play } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import {
  Badge,
  ButtonLink,
  Notice,
  Page,
  plural,
  Row,
  type Tab,
  Tabs,
  useAddress,
  useTab,
} from '@/kit/index.ts';
import { NightGuide } from '@/play/night/guides.tsx';
import { isMember, isOrganiser, type League, paths } from '../common.ts';
import { HonoursTab } from '../figures/honours-tab.tsx';
import { RatingsTab } from '../figures/ratings-tab.tsx';
import { StandingsTab } from '../figures/standings-tab.tsx';
import { WithLeague } from '../parts.tsx';
import { PeopleTab } from '../people/people-tab.tsx';
import { LogTab } from '../results/log-tab.tsx';
import { ResultsTab } from '../results/results-tab.tsx';
import { CalendarButton } from '../schedule/calendar-button.tsx';
import { NextNight } from '../schedule/next-night.tsx';
import { NightsTab } from '../schedule/nights-tab.tsx';
import { SeasonsTab } from '../seasons-tab.tsx';
import { SettingsTab } from '../settings-tab.tsx';
import { TitlesTab } from '../titles/titles-tab.tsx';

interface LeagueTab extends Tab {
  readonly Content: ComponentType<{ league: League }>;
  readonly isFor?: (league: League) => boolean;
}

const allTabs: readonly LeagueTab[] = [
  { id: 'standings', label: 'Standings', Content: StandingsTab },
  { id: 'nights', label: 'Nights', Content: NightsTab, isFor: isMember },
  { id: 'results', label: 'Results', Content: ResultsTab, isFor: isMember },
  { id: 'ratings', label: 'Ratings', Content: RatingsTab },
  { id: 'records', label: 'Records', Content: HonoursTab, isFor: isMember },
  { id: 'seasons', label: 'Seasons', Content: SeasonsTab },
  { id: 'games', label: 'Games', Content: TitlesTab, isFor: isMember },
  { id: 'people', label: 'People', Content: PeopleTab, isFor: isMember },
  { id: 'log', label: 'Log', Content: LogTab, isFor: isMember },
  { id: 'settings', label: 'Settings', Content: SettingsTab, isFor: isOrganiser },
];

function LeagueHome({ league }: { league: League }): ReactNode {
  const tabs = allTabs.filter(({ isFor }) => isFor?.(league) ?? true);
  const current = useTab(tabs);
  const { Content = StandingsTab } = tabs.find(({ id }) => id === current) ?? {};
  const lead = (
    <Row gap={2}>
      {plural(league.members.length, 'member')} · {plural(league.resultCount, 'result')}
      <Badge>{league.isPublic ? 'Public' : 'Private'}</Badge>
    </Row>
  );
  const actions = isMember(league) && (
    <>
      <ButtonLink href={`/history/?league=${league.id}`} icon={<History />}>
        Its games
      </ButtonLink>
      <ButtonLink href={`/host/?league=${league.id}`} icon={<Play />}>
        Host a game
      </ButtonLink>
    </>
  );
  const nextNightAction = isMember(league) ? (
    <ButtonLink size="small" href={paths.league(league.id, 'nights')}>
      Open
    </ButtonLink>
  ) : (
    <CalendarButton league={league} size="small" />
  );
  const back = isMember(league) ? { href: '/leagues/', label: 'Leagues' } : undefined;
  return (
    <Page title={league.name} lead={lead} actions={actions} back={back}>
      {league.isDemo && (
        <Notice>This is a demo. Its members are made up, and bots played its games.</Notice>
      )}
      <NightGuide />
      <Tabs
        label="League"
        current={current}
        tabs={tabs.map((tab) => ({ ...tab, href: paths.league(league.id, tab.id) }))}
      />
      {current === 'standings' && <NextNight league={league} action={nextNightAction} />}
      <Content league={league} />
    </Page>
  );
}

export function LeaguePage(): ReactNode {
  return (
    <WithLeague id={useAddress().get('id') ?? ''}>
      {(league) => <LeagueHome league={league} />}
    </WithLeague>
  );
}
