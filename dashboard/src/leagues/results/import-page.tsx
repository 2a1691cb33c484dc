'use client';
import { DEFAULT_GAME, gameOptions } from '@/games/index.ts';
import {
  ImportResultsDocument,
  type ImportResultsInput,
  type ResultImportReportFragment,
} from '@/generated/graphql.ts';
import {
  Button,
  EmptyState,
  FilePicker,
  Loading,
  Notice,
  Page,
  Panel,
  plural,
  type RecallNightError,
  Row,
  Text,
  toast,
  toFailure,
  useAddress,
  useMutate,
} from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useRef, useState } from 'react';
import { isOrganiser, type League, paths, useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { WithLeague } from '../parts.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ReadingOptions } from './reading-options.tsx';

const example = `date,round,table,game,name,place
2027-03-04,1,1,${DEFAULT_GAME.title},Ana,1
2027-03-04,1,1,${DEFAULT_GAME.title},Ben,2
2027-03-04,1,1,${DEFAULT_GAME.title},Cleo,3`;

interface Trial {
  readonly input: ImportResultsInput;
  readonly report?: ResultImportReportFragment;
  readonly failure?: RecallNightError;
}

interface OutcomeProps {
  readonly trial: Trial;
  readonly onAnswer: (answer: Partial<ImportResultsInput>) => void;
}

function Outcome({ trial: { report, failure }, onAnswer }: OutcomeProps): ReactNode {
  if (failure?.field === 'kind') {
    return (
      <>
        <Notice tone="orange">{failure.message}</Notice>
        <Row>
          {gameOptions.map(({ value, label }) => (
            <Button key={value} onClick={() => onAnswer({ kind: value })}>
              {label}
            </Button>
          ))}
        </Row>
      </>
    );
  }
  if (failure) return <Notice tone="bad">{failure.message}</Notice>;
  if (!report) return <Loading />;
  if (!report.dateQuestion) return <ImportPreview report={report} />;
  return (
    <>
      <Notice tone="orange">{report.dateQuestion}</Notice>
      <Row>
        <Button onClick={() => onAnswer({ dateOrder: 'DAY_FIRST' })}>Day first</Button>
        <Button onClick={() => onAnswer({ dateOrder: 'MONTH_FIRST' })}>Month first</Button>
      </Row>
    </>
  );
}

function Importer({ league }: { league: League }): ReactNode {
  const mutate = useMutate();
  const change = useLeagueChange();
  const router = useRouter();
  const [trial, setTrial] = useState<Trial | null>(null);
  const latest = useRef<ImportResultsInput | null>(null);

  async function preview(input: ImportResultsInput): Promise<void> {
    latest.current = input;
    setTrial({ input });
    const outcome = await mutate(ImportResultsDocument, { input: { ...input, dryRun: true } }).then(
      ({ importResults }) => ({ report: importResults }),
      (error: unknown) => ({ failure: toFailure(error) }),
    );
    if (latest.current === input) setTrial({ input, ...outcome });
  }

  async function commit(input: ImportResultsInput): Promise<void> {
    const { importResults } = await change(ImportResultsDocument, { input });
    toast.success(`Imported ${plural(importResults.addedCount, 'result')}`);
    router.push(paths.league(league.id, 'results'));
  }

  const count = trial?.report?.problems.length === 0 ? trial.report.addedCount : 0;
  const answer = (changes: Partial<ImportResultsInput>): void =>
    void (trial && preview({ ...trial.input, ...changes }));
  return (
    <>
      <FilePicker
        label="Choose a file"
        hint="CSV, TSV or xlsx, up to 5 MB"
        onPick={(file) => preview({ leagueId: league.id, file })}
      />
      {trial ? (
        <Panel
          title={`Preview of ${trial.input.file.name}`}
          description={trial.report?.notes.join(' ')}
          actions={
            count > 0 && (
              <Button variant="primary" action={() => commit(trial.input)}>
                Import {plural(count, 'result')}
              </Button>
            )
          }
        >
          <Outcome trial={trial} onAnswer={answer} />
          <ReadingOptions
            key={JSON.stringify({ ...trial.input, file: trial.input.file.name })}
            input={trial.input}
            onChange={answer}
          />
        </Panel>
      ) : (
        <Panel title="A row for each player">
          <pre className={styles.example}>{example}</pre>
          <Text as="p" soft>
            Round and table can be left out when a day has one game. If you only know the winner,
            leave the other places empty, and they tie for second. You see a preview first, and the
            same file twice adds nothing.
          </Text>
        </Panel>
      )}
    </>
  );
}

export function ImportPage(): ReactNode {
  return (
    <WithLeague id={useAddress().get('league') ?? ''}>
      {(league) => (
        <Page
          title="Import results"
          width="medium"
          back={{ href: paths.league(league.id, 'results'), label: league.name }}
        >
          {isOrganiser(league) ? (
            <Importer league={league} />
          ) : (
            <EmptyState title="For organisers only" symbol="!">
              Ask one of the league’s organisers to import your file.
            </EmptyState>
          )}
        </Page>
      )}
    </WithLeague>
  );
}
