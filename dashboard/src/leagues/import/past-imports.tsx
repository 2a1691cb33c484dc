import type { ReactNode } from 'react';
import {
  LeagueImportsDocument,
  type PastImportFragment,
  UndoImportDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  formatDateTime,
  Item,
  ItemList,
  Panel,
  toast,
  useConfirm,
  useLoad,
} from '@/kit/index.ts';
import { type League, useLeagueChange } from '../common.ts';
import { describeImported } from '../results/import-words.ts';

export function PastImports({ league }: { league: League }): ReactNode {
  const imports = useLoad(LeagueImportsDocument, { id: league.id }).data?.league?.imports ?? [];
  const change = useLeagueChange();
  const confirm = useConfirm();

  async function undo(past: PastImportFragment): Promise<void> {
    const isSure = await confirm({
      title: `Undo the import of ${past.fileName}?`,
      description: `This deletes its ${describeImported(past)}, with any corrections made since, and the new members who have nothing else. What it replaced counts again.`,
      confirmLabel: 'Undo the import',
      isDangerous: true,
    });
    if (!isSure) return;
    await change(UndoImportDocument, { id: past.id });
    toast.success('The import is undone.');
  }

  if (imports.length === 0) return null;
  return (
    <Panel title="Earlier imports">
      <ItemList label="Earlier imports">
        {imports.map((past) => (
          <Item
            key={past.id}
            title={past.fileName}
            badges={past.undoneAt && <Badge>Undone</Badge>}
            details={[describeImported(past), formatDateTime(past.at, league.timeZone)]}
            actions={
              !past.undoneAt && (
                <Button size="small" aria-label={`Undo ${past.fileName}`} action={() => undo(past)}>
                  Undo
                </Button>
              )
            }
          />
        ))}
      </ItemList>
    </Panel>
  );
}
