import type { ReactNode } from 'react';
import {
  LeagueLogDocument,
  type LeagueLogLineFragment,
  type ResultVersionFragment,
} from '@/generated/graphql.ts';
import {
  EmptyState,
  formatDate,
  formatDateTime,
  PagedList,
  Panel,
  Row,
  Stack,
  Text,
  usePaged,
} from '@/kit/index.ts';
import type { League } from '../common.ts';
import styles from '../leagues.module.css';
import { describeAdjustment } from './adjustment-words.ts';
import { describeImported } from './import-words.ts';
import { describeOccasion, Places } from './places.tsx';

const verbs = {
  RECORDED: 'typed in',
  CORRECTED: 'corrected',
  VOIDED: 'voided',
  RESTORED: 'restored',
};

const pointsVerbs = {
  POINTS_ADJUSTED: 'entered',
  POINTS_VOIDED: 'voided',
  POINTS_RESTORED: 'restored',
};

function deedOf(entry: LeagueLogLineFragment): string {
  const { action, adjustment, result, member } = entry;
  if (action === 'TITLES_MERGED') return `merged ${entry.formerTitle} into ${entry.title}`;
  if (action === 'IMPORTED') return `imported ${describeImported(entry)}`;
  if (action === 'IMPORT_UNDONE') return `undid an import of ${describeImported(entry)}`;
  if (action === 'POINTS_ADJUSTED' || action === 'POINTS_VOIDED' || action === 'POINTS_RESTORED')
    return `${pointsVerbs[action]} ${adjustment ? describeAdjustment(adjustment) : 'points by hand'}`;
  if (action === 'MERGED') return `merged a member into ${member?.name}`;
  return `${verbs[action]} ${result ? `a game of ${result.title} from ${formatDate(result.date)}` : 'a result'}`;
}

function Version({
  label,
  version,
  league,
}: {
  label: string;
  version: ResultVersionFragment;
  league: League;
}): ReactNode {
  return (
    <Row gap={2}>
      <Text soft size="small">
        {label}: {describeOccasion(version)} · {formatDateTime(version.playedAt, league.timeZone)}
      </Text>
      <Places places={version.places} isWon={version.isWon} />
    </Row>
  );
}

function Entry({ entry, league }: { entry: LeagueLogLineFragment; league: League }): ReactNode {
  const { before, after } = entry;
  const outcome = after ?? entry.result;
  return (
    <Stack gap={2}>
      <p>
        <strong>{entry.by.name}</strong> {deedOf(entry)}
        <br />
        <Text soft size="small">
          {formatDateTime(entry.at, league.timeZone)}
        </Text>
      </p>
      {before && after ? (
        <>
          <Version label="Before" version={before} league={league} />
          <Version label="After" version={after} league={league} />
        </>
      ) : (
        outcome && <Places places={outcome.places} isWon={outcome.isWon} />
      )}
    </Stack>
  );
}

export function LogTab({ league }: { league: League }): ReactNode {
  const paged = usePaged(LeagueLogDocument, { id: league.id }, (data) => data.league?.log);
  const empty = (
    <EmptyState title="Nothing has been changed">
      Results of league games arrive with no entry here.
    </EmptyState>
  );
  return (
    <Panel
      title="Log"
      description="Who typed in, imported, corrected, voided, restored or merged what."
    >
      <PagedList paged={paged} empty={empty}>
        {(entries) => (
          <ul className={styles.lines}>
            {entries.map((entry) => (
              <li key={entry.id}>
                <Entry entry={entry} league={league} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Panel>
  );
}
