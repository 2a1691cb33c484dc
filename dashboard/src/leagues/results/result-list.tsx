import { type ReactNode, useState } from 'react';
import { replayAddress } from '@/game-kit/words.ts';
import {
  LeagueResultsDocument,
  type LeagueResultsQueryVariables,
  RestoreResultDocument,
  type ResultLineFragment,
  VoidResultDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  EmptyState,
  formatDate,
  Link,
  Menu,
  PagedList,
  Row,
  Stack,
  Text,
  toast,
  usePaged,
} from '@/kit/index.ts';
import { isOrganiser, type League, useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { describeOccasion, describeOutcome, Places } from './places.tsx';
import { ResultDialog } from './result-dialog.tsx';

function ResultItem({ league, result }: { league: League; result: ResultLineFragment }): ReactNode {
  const { id, date, isVoid, gameId } = result;
  const change = useLeagueChange();
  const [isCorrecting, setCorrecting] = useState(false);
  async function makeVoid(): Promise<void> {
    await change(VoidResultDocument, { id });
    toast.success('Voided. It can be restored under Results.');
  }
  const items = [
    { label: 'Correct', onSelect: () => setCorrecting(true) },
    isVoid
      ? { label: 'Restore', onSelect: () => change(RestoreResultDocument, { id }) }
      : { label: 'Void', onSelect: makeVoid, isDangerous: true },
  ];
  return (
    <li data-void={isVoid || undefined}>
      <Stack gap={2}>
        <Row gap={2}>
          <Text soft size="small">
            {formatDate(date)} · {describeOccasion(result)}
            {result.kind !== 'OTHER' && (
              <> · {gameId ? <Link href={replayAddress(gameId)}>replay</Link> : 'real cards'}</>
            )}
          </Text>
          {isVoid && <Badge tone="bad">Void</Badge>}
          {result.isFinal && <Badge tone="purple">Heat or final: no points</Badge>}
          {result.wasTimeCalled && <Badge>Time was called</Badge>}
          {result.wasPlayerRemoved && <Badge>A player was removed</Badge>}
        </Row>
        <Places places={result.places} isWon={result.isWon} />
      </Stack>
      {isOrganiser(league) && (
        <Menu
          label={`Actions for the game that ${describeOutcome(result)} on ${formatDate(date)}`}
          items={items}
        />
      )}
      {isCorrecting && (
        <ResultDialog league={league} result={result} onClose={() => setCorrecting(false)} />
      )}
    </li>
  );
}

export function ResultList({
  league,
  results,
}: {
  league: League;
  results: readonly ResultLineFragment[];
}): ReactNode {
  return (
    <ul className={styles.lines} aria-label="Results">
      {results.map((result) => (
        <ResultItem key={result.id} league={league} result={result} />
      ))}
    </ul>
  );
}

export function PagedResults({
  league,
  filter,
}: {
  league: League;
  filter: Omit<LeagueResultsQueryVariables, 'id'>;
}): ReactNode {
  const paged = usePaged(
    LeagueResultsDocument,
    { ...filter, id: league.id },
    (data) => data.league?.results,
  );
  const empty = (
    <EmptyState title="No results here yet">
      League games bring their own. An organiser can type in or import those of any game.
    </EmptyState>
  );
  return (
    <PagedList paged={paged} empty={empty}>
      {(results) => <ResultList league={league} results={results} />}
    </PagedList>
  );
}
