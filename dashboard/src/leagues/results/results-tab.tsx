import { Download, PencilLine, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ExportLeagueResultsDocument } from '@/generated/graphql.ts';
import { Button, ButtonLink, downloadFile, Panel, Row, useAsk } from '@/kit/index.ts';
import { isOrganiser, type League, paths } from '../common.ts';
import { GamePicker, SeasonPicker, UnknownGame, useScope } from '../scope.tsx';
import { AdjustmentsPanel } from './adjustments-panel.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { PagedResults } from './result-list.tsx';

export function ResultsTab({ league }: { league: League }): ReactNode {
  const ask = useAsk();
  const scope = useScope(league);
  const filter = { seasonId: scope.seasonId, title: scope.title };
  const [isTyping, setTyping] = useState(false);

  async function download(): Promise<void> {
    const file = (await ask(ExportLeagueResultsDocument, { ...filter, id: league.id })).league
      ?.file;
    if (file) downloadFile(file);
  }

  const actions = isOrganiser(league) && (
    <>
      <ButtonLink href={paths.import(league.id)} icon={<Upload />}>
        Import
      </ButtonLink>
      <Button variant="primary" icon={<PencilLine />} onClick={() => setTyping(true)}>
        Type in a result
      </Button>
    </>
  );
  return (
    <>
      <Panel title="Results" actions={actions}>
        <Row gap={2}>
          <SeasonPicker league={league} scope={scope} />
          <GamePicker titles={league.titles} scope={scope} />
          <Button icon={<Download />} action={download}>
            Export CSV
          </Button>
        </Row>
        <UnknownGame scope={scope} />
        <PagedResults league={league} filter={filter} />
        {isTyping && <ResultDialog league={league} onClose={() => setTyping(false)} />}
      </Panel>
      <AdjustmentsPanel league={league} seasonId={scope.seasonId} />
    </>
  );
}
