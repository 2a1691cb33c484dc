import { useRouter } from 'next/navigation';
import { type ReactNode, useCallback, useState } from 'react';
import {
  type FileInput,
  ImportResultsDocument,
  PreviewResultImportDocument,
} from '@/generated/graphql.ts';
import { AwaitingPreview, ReadingPanel, Review } from '@/importing/review.tsx';
import { usePreview } from '@/importing/use-preview.ts';
import {
  Button,
  formatNumber,
  mayRetry,
  Notice,
  Panel,
  plural,
  Row,
  Stack,
  Text,
  toast,
  useMutate,
} from '@/kit/index.ts';
import { type League, paths, useLeagueChange } from '../common.ts';
import { type Choices, NO_CHOICES, type Report } from './choices.ts';
import { Corrections } from './corrections.tsx';
import { DatesPanel } from './dates-panel.tsx';
import { Findings } from './findings.tsx';
import styles from './import.module.css';
import { GameMatches, PlayerMatches } from './matches.tsx';
import { Question } from './question.tsx';
import { SheetControls } from './sheet-controls.tsx';
import { describeImported } from '../results/import-words.ts';

export interface Files {
  readonly file: FileInput;
  readonly moreFiles: FileInput[];
}

interface ImportReviewProps {
  readonly league: League;
  readonly files: Files;
  readonly onCancel: () => void;
}

function summary(report: Report): string {
  const {
    addedCount,
    pointsCount,
    replacedCount,
    correctionCount,
    knownCount,
    leftOutCount,
    unfitCount,
  } = report;
  const fresh = addedCount + pointsCount - replacedCount;
  const counts = [
    fresh > 0 ? `${formatNumber(fresh)} new` : 'Nothing new',
    correctionCount > 0 && `${formatNumber(correctionCount)} changed`,
    knownCount > 0 && `${formatNumber(knownCount)} in the league already`,
    leftOutCount > 0 && `${formatNumber(leftOutCount)} left out`,
    unfitCount > 0 && `${formatNumber(unfitCount)} skipped`,
  ];
  return counts.filter(Boolean).join(', ');
}

export function ImportReview({ league, files, onCancel }: ImportReviewProps): ReactNode {
  const router = useRouter();
  const mutate = useMutate();
  const change = useLeagueChange();
  const [choices, setChoices] = useState(NO_CHOICES);
  const leagueId = league.id;
  const { report, failure, isCurrent } = usePreview(
    useCallback(async () => {
      const input = { ...choices, ...files, leagueId, dryRun: true };
      return (await mutate(PreviewResultImportDocument, { input })).importResults;
    }, [mutate, leagueId, files, choices]),
  );
  const onChange = (changes: Choices): void => setChoices((old) => ({ ...old, ...changes }));

  async function commit(): Promise<void> {
    const { importResults } = await change(ImportResultsDocument, {
      input: { ...choices, ...files, leagueId },
    });
    toast.success(`Imported ${describeImported(importResults)}. You can undo that under Import.`);
    router.push(paths.league(leagueId, importResults.pointsCount > 0 ? undefined : 'results'));
  }

  const { file, moreFiles } = files;
  const name =
    moreFiles.length > 0 ? `${file.name} and ${plural(moreFiles.length, 'more file')}` : file.name;
  const another = (
    <Button size="small" onClick={onCancel}>
      Choose another
    </Button>
  );
  if (!report)
    return (
      <AwaitingPreview
        name={name}
        failure={failure}
        onRetry={() => onChange({})}
        another={another}
      />
    );

  const { question, addedCount, pointsCount } = report;
  const props = { report, choices, onChange };
  const retry = failure && mayRetry(failure) && (
    <Button size="small" onClick={() => onChange({})}>
      Try again
    </Button>
  );
  return (
    <Review>
      <Stack gap={5}>
        <Panel className={styles.words} title={name} actions={another}>
          {failure && (
            <Notice tone="bad" action={retry}>
              {failure.message}
            </Notice>
          )}
          {question && <Question league={league} question={question} onAnswer={onChange} />}
          {report.warnings.map((warning) => (
            <Notice key={warning} tone="orange">
              {warning}
            </Notice>
          ))}
          <Row justify="space-between">
            <Text role="status" data-loading={isCurrent ? undefined : ''}>
              {isCurrent ? !failure && !question && summary(report) : 'Reading…'}
            </Text>
            {addedCount + pointsCount > 0 && (
              <Button variant="primary" disabled={!isCurrent || failure !== null} action={commit}>
                Import {describeImported({ resultCount: addedCount, pointsCount })}
              </Button>
            )}
          </Row>
        </Panel>
        <Corrections {...props} />
        <PlayerMatches league={league} {...props} />
        <GameMatches league={league} {...props} />
        <DatesPanel {...props} />
        <ReadingPanel notes={report.notes}>
          {report.reading.layout && <SheetControls isCurrent={isCurrent} {...props} />}
        </ReadingPanel>
      </Stack>
      <Stack gap={5}>{!failure && <Findings report={report} />}</Stack>
    </Review>
  );
}
