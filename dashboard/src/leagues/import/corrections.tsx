import type { ReactNode } from 'react';
import type { ImportCorrectionLineFragment } from '@/generated/graphql.ts';
import { Button, Choice, formatDate, Panel, Stack, Text } from '@/kit/index.ts';
import { signedPoints } from '../common.ts';
import { describeOccasion, Places } from '../results/places.tsx';
import { type ChoiceProps, listOf } from './choices.ts';
import { AndMore } from './findings.tsx';
import styles from './import.module.css';

const OPTIONS = [
  { value: 'REPLACE', label: 'Replace' },
  { value: 'SKIP', label: 'Keep old' },
  { value: 'ADD', label: 'Keep both' },
] as const;

type Line = ImportCorrectionLineFragment;

interface VersionProps {
  readonly label: string;
  readonly result: Line['oldResult'] | Line['newResult'];
  readonly points: Line['oldPoints'] | Line['newPoints'];
}

function Version({ label, result, points }: VersionProps): ReactNode {
  const date = (result ?? points)?.date;
  return (
    <Stack gap={1}>
      <Text soft size="small">
        {[label, date && formatDate(date), result && describeOccasion(result)]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      {result && <Places {...result} />}
      {points &&
        `${signedPoints(points.points)} for ${'name' in points ? points.name : points.member.name}`}
    </Stack>
  );
}

export function Corrections({ report, choices, onChange }: ChoiceProps): ReactNode {
  const { firstCorrections, correctionCount } = report;
  const chosen = listOf(choices.corrections);
  if (correctionCount === 0) return null;
  const replaceAll = (
    <Button size="small" onClick={() => onChange({ onCorrection: 'REPLACE', corrections: [] })}>
      Replace all
    </Button>
  );
  return (
    <Panel
      title="Changed since the last import"
      description="Replacing one voids what the league has, and adds what the file says."
      actions={correctionCount > 1 && replaceAll}
    >
      {firstCorrections.map(({ id, isSure, choice, ...versions }) => (
        <Stack key={id} gap={3} className={styles.correction}>
          <Version label="In the league" result={versions.oldResult} points={versions.oldPoints} />
          <Version label="In the file" result={versions.newResult} points={versions.newPoints} />
          <Choice
            label="What to do"
            hideLabel
            hint={!isSure && 'This may be another game of the same people.'}
            value={chosen.find((each) => each.id === id)?.choice ?? choices.onCorrection ?? choice}
            options={OPTIONS}
            onChange={(value) =>
              onChange({
                corrections: [...chosen.filter((each) => each.id !== id), { id, choice: value }],
              })
            }
          />
        </Stack>
      ))}
      <AndMore count={correctionCount - firstCorrections.length} />
    </Panel>
  );
}
