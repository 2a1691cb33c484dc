'use client';
import { type ReactNode, useState } from 'react';
import { DeckDetailsDocument, type FileInput } from '@/generated/graphql.ts';
import {
  EmptyState,
  FilePicker,
  Form,
  RequireSignIn,
  Loaded,
  Page,
  Panel,
  SubmitButton,
  TextArea,
  toFileInput,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { deckAddress } from '../addresses.ts';
import { DeckNotFound } from '../deck-not-found.tsx';
import styles from '../decks.module.css';
import { ImportReview } from './import-review.tsx';

function ImportSteps({ deckId }: { deckId: string | null }): ReactNode {
  const [file, setFile] = useState<FileInput | null>(null);
  const [pasted, setPasted] = useState('');
  if (file) return <ImportReview file={file} deckId={deckId} onCancel={() => setFile(null)} />;
  return (
    <div className={styles.halves}>
      <Panel
        title="From a file"
        description="Columns headed Blue and Purple work best. Quiz templates and Anki exports work too."
      >
        <FilePicker
          label="Choose a file, or drop it here"
          hint="xlsx, CSV, TSV, plain text or JSON, up to 5 MB"
          onPick={setFile}
        />
      </Panel>
      <Panel
        title="From pasted text"
        description="One prompt on each line, or two columns copied from a spreadsheet."
      >
        <Form onSubmit={async () => setFile(await toFileInput(new File([pasted], 'Pasted cards')))}>
          <TextArea
            label="Pasted text"
            hideLabel
            name="file"
            rows={6}
            required
            placeholder="Paste here"
            value={pasted}
            onChange={setPasted}
          />
          <div>
            <SubmitButton>Preview</SubmitButton>
          </div>
        </Form>
      </Panel>
    </div>
  );
}

export function ImportPage(): ReactNode {
  const id = useAddress().get('id');
  const load = useLoad(DeckDetailsDocument, { id: id ?? '' }, { pause: id === null });
  const back =
    id === null
      ? { href: '/decks/', label: 'Decks' }
      : { href: deckAddress(id), label: load.data?.deck?.name ?? 'Deck' };
  return (
    <Page
      title={id === null ? 'Import a deck' : 'Import cards'}
      back={back}
      lead="You see how it was read before anything is saved."
    >
      <RequireSignIn needs="account" to="import cards">
        {id === null ? (
          <ImportSteps deckId={null} />
        ) : (
          <Loaded load={load}>
            {({ deck }) => {
              if (!deck) return <DeckNotFound />;
              if (deck.myRole) return <ImportSteps deckId={id} />;
              return (
                <EmptyState title="This deck is not yours to change" symbol="!">
                  Fork it, and import into your copy.
                </EmptyState>
              );
            }}
          </Loaded>
        )}
      </RequireSignIn>
    </Page>
  );
}
