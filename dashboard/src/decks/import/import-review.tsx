import {
  type DeckImportMode,
  type DeckImportPreviewFragment,
  type DeckReadingInput,
  type FileInput,
  ImportDeckDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  Choice,
  Form,
  formatNumber,
  Loading,
  mayRetry,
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
import { type ReactNode, useMemo, useState } from 'react';
import { deckAddress } from '../addresses.ts';
import { ImportReport } from './import-report.tsx';
import styles from './import.module.css';
import { ReadingControls } from './reading-controls.tsx';
import { usePreview } from './use-preview.ts';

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
  const input = useMemo(() => ({ file, deckId, mode, reading }), [file, deckId, mode, reading]);
  const { report, failure, isCurrent } = usePreview(input);
  const name = typedName ?? report?.details.name ?? file.name.replace(/\.[a-z]{2,5}$/i, '');
  const previewAgain = (): void => setReading({ ...reading });
  const isReplacing = mode === 'REPLACE';
  const cardCount = (report?.added.length ?? 0) + (isReplacing ? (report?.keptCount ?? 0) : 0);

  async function submit(): Promise<void> {
    // Adding cards removes none, so it is safe even if the deck has changed since the preview.
    const target = deckId ? { baseVersion: isReplacing ? report?.baseVersion : null } : { name };
    try {
      const { deck } = (await mutate(ImportDeckDocument, { input: { ...input, ...target } }))
        .importDeck;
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
  if (!report) {
    if (!failure) return <Loading label="Reading the file" />;
    const retry = (
      <Button size="small" onClick={previewAgain}>
        Try again
      </Button>
    );
    return (
      <Notice tone="bad" action={mayRetry(failure) ? retry : another}>
        <strong>{file.name}</strong>: {failure.message}
      </Notice>
    );
  }

  return (
    <div className={styles.review}>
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
        <Panel title="How it was read" description="Correct anything that was guessed wrong.">
          <ReadingControls found={report.reading} chosen={reading} onChange={setReading} />
          <ul className={styles.notes}>
            {report.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Panel>
      </Stack>
      <Stack gap={5}>{!failure && <ImportReport report={report} />}</Stack>
    </div>
  );
}
