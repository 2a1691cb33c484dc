'use client';
import { type ReactNode, useState } from 'react';
import { EmptyState, FilePicker, Page, useAddress } from '@/kit/index.ts';
import { isOrganiser, type League, paths } from '../common.ts';
import { WithLeague } from '../parts.tsx';
import { type Files, ImportReview } from './import-review.tsx';
import { PastImports } from './past-imports.tsx';
import { Shapes } from './shapes.tsx';

function Importer({ league }: { league: League }): ReactNode {
  const [files, setFiles] = useState<Files | null>(null);
  if (files) return <ImportReview league={league} files={files} onCancel={() => setFiles(null)} />;
  return (
    <>
      <FilePicker
        label="Choose a file"
        hint="A sheet, a BG Stats export, or all your pages from BoardGameGeek. Up to 5 MB. You see a preview first."
        multiple
        onPick={(file, moreFiles) => setFiles({ file, moreFiles })}
      />
      <PastImports league={league} />
      <Shapes />
    </>
  );
}

export function ImportPage(): ReactNode {
  return (
    <WithLeague id={useAddress().get('league') ?? ''}>
      {(league) => (
        <Page
          title="Import results"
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
