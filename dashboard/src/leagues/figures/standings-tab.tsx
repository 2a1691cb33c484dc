import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportLeagueStandingsDocument, LeagueStandingsDocument } from '@/generated/graphql.ts';
import {
  Button,
  ButtonLink,
  downloadFile,
  EmptyState,
  formatDate,
  Loaded,
  Panel,
  Row,
  Text,
  useAsk,
  useLoad,
} from '@/kit/index.ts';
import { isOrganiser, type League, paths } from '../common.ts';
import { AdjustPointsButton } from '../adjustment-dialog.tsx';
import { SeasonLinks } from '../season-links.tsx';
import { GamePicker, SeasonPicker, UnknownGame, useScope } from '../scope.tsx';
import { Champions } from '../seasons-tab.tsx';
import { StandingsTable } from './standings-table.tsx';

function NoStandings({ league }: { league: League }): ReactNode {
  const action = isOrganiser(league) && (
    <>
      <ButtonLink variant="primary" href={paths.league(league.id, 'nights')}>
        Plan a night
      </ButtonLink>
      <ButtonLink href={paths.league(league.id, 'results')}>Enter results</ButtonLink>
    </>
  );
  return (
    <EmptyState title="No results here yet" symbol="1" action={action}>
      The standings fill in by themselves as league games finish.
    </EmptyState>
  );
}

export function StandingsTab({ league }: { league: League }): ReactNode {
  const ask = useAsk();
  const scope = useScope(
    league,
    league.seasons.find(({ status }) => status === 'RUNNING'),
  );
  const { season, seasonId, title } = scope;
  const variables = { id: league.id, seasonId, title };
  const load = useLoad(LeagueStandingsDocument, variables);

  async function download(): Promise<void> {
    const file = (await ask(ExportLeagueStandingsDocument, variables)).league?.file;
    if (file) downloadFile(file);
  }

  const actions = (
    <>
      <SeasonPicker league={league} scope={scope} />
      <GamePicker titles={league.titles} scope={scope} />
    </>
  );
  const dates = season && `${formatDate(season.startsOn)} to ${formatDate(season.endsOn)}`;
  return (
    <Panel title={season?.name ?? 'All time'} description={dates} actions={actions}>
      <UnknownGame scope={scope} />
      {season && <Champions season={season} />}
      <Loaded load={load}>
        {(data) =>
          data.league?.standings.length ? (
            <StandingsTable label="Standings" lines={data.league.standings} leagueId={league.id} />
          ) : (
            <NoStandings league={league} />
          )
        }
      </Loaded>
      <Text as="p" soft size="small">
        {season?.explanation ?? league.explanations.points} The move is the change in rank since
        before the latest night.
      </Text>
      <Row>
        <Button icon={<Download />} action={download}>
          Export CSV
        </Button>
        <AdjustPointsButton league={league} />
        {season && <SeasonLinks league={league} season={season} />}
      </Row>
    </Panel>
  );
}
