import {
  type DeckImportMode,
  type DeckImportPreviewFragment,
  type DeckReadingInput,
  type FileInput,
  ImportDeckDocument,
  PreviewDeckImportDocument,
} from '@/generated/graphql.ts';
import { AwaitingPreview, ReadingPanel, Review } from '@/importing/review.tsx';
import { usePreview } from '@/importing/use-preview.ts';
import {
  Button,
  Choice,
  Form,
  formatNumber,
  Notice,
  Panel,
  plural,
  Row,
  Stack,
  SubmitButton,
  Text,
  TextField,
  toast,
  toFailure,
  useMutate,
} from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useCallback, useState } from 'react';
import { deckAddress } from '../addresses.ts';
import { ImportReport } from './import-report.tsx';
import { ReadingControls } from './reading-controls.tsx';

const MODES = [
  { value: 'ADD', label: 'Add to the deck', description: 'Cards that it already has are skipped.' },
  {
    value: 'REPLACE',
    label: 'Replace its cards',
    description: 'For a deck corrected in a spreadsheet.',
  },
] as const;

function summary({ added, removed, skipped, keptCount }: DeckImportPreviewFragment): string {
  const counts = [
    `${plural(added.length, 'card')} to add`,
    keptCount > 0 && `${formatNumber(keptCount)} to keep`,
    removed.length > 0 && `${formatNumber(removed.length)} to go`,
    skipped.length > 0 && `${plural(skipped.length, 'row')} skipped`,
  ];
  return counts.filter(Boolean).join(', ');
}

interface ImportReviewProps {
  readonly file: FileInput;
  /** Null to make a new deck. */
  readonly deckId: string | null;
  readonly onCancel: () => void;
}

export function ImportReview({ file, deckId, onCancel }: ImportReviewProps): ReactNode {
  const router = useRouter();
  const mutate = useMutate();
  const [typedName, setName] = useState<string | null>(null);
  const [mode, setMode] = useState<DeckImportMode>('ADD');
  const [reading, setReading] = useState<DeckReadingInput>({});
  const { report, failure, isCurrent } = usePreview(
    useCallback(async () => {
      const input = { file, deckId, mode, reading, dryRun: true };
      return (await mutate(PreviewDeckImportDocument, { input })).importDeck;
    }, [mutate, file, deckId, mode, reading]),
  );
  const name = typedName ?? report?.details.name ?? file.name.replace(/\.[a-z]{2,5}$/i, '');
  const previewAgain = (): void => setReading({ ...reading });
  const isReplacing = mode === 'REPLACE';
  const cardCount = (report?.added.length ?? 0) + (isReplacing ? (report?.keptCount ?? 0) : 0);

  async function submit(): Promise<void> {
    // Adding cards removes none, so it is safe even if the deck has changed since the preview.
    const target = deckId ? { baseVersion: isReplacing ? report?.baseVersion : null } : { name };
    try {
      const { deck } = (
        await mutate(ImportDeckDocument, { input: { file, deckId, mode, reading, ...target } })
      ).importDeck;
      toast.success(`Imported ${plural(cardCount, 'card')}.`);
      if (deck) router.push(deckAddress(deck.id));
    } catch (error) {
      if (toFailure(error).code === 'CONFLICT') previewAgain();
      throw error;
    }
  }

  const another = (
    <Button size="small" onClick={onCancel}>
      Choose another
    </Button>
  );
  if (!report)
    return (
      <AwaitingPreview
        name={file.name}
        failure={failure}
        onRetry={previewAgain}
        another={another}
      />
    );

  return (
    <Review>
      <Stack gap={5}>
        <Panel title={file.name} actions={another}>
          <Form onSubmit={submit}>
            {deckId ? (
              <Choice
                label="What to do"
                hideLabel
                value={mode}
                options={MODES}
                onChange={setMode}
              />
            ) : (
              <TextField
                label="Name of the new deck"
                name="name"
                required
                value={name}
                onChange={setName}
              />
            )}
            {failure && <Notice tone="bad">{failure.message}</Notice>}
            <Row justify="space-between">
              <Text role="status" data-loading={isCurrent ? undefined : ''}>
                {isCurrent ? !failure && summary(report) : 'Reading…'}
              </Text>
              <SubmitButton
                variant={isReplacing ? 'danger' : 'primary'}
                disabled={!isCurrent || failure !== null || cardCount === 0}
              >
                {isReplacing ? 'Replace the cards' : 'Import'}
              </SubmitButton>
            </Row>
          </Form>
        </Panel>
        <ReadingPanel notes={report.notes}>
          <ReadingControls found={report.reading} chosen={reading} onChange={setReading} />
        </ReadingPanel>
      </Stack>
      <Stack gap={5}>{!failure && <ImportReport report={report} />}</Stack>
    </Review>
  );
}
