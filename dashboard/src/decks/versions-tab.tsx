import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import {
  DeckAtVersionDocument,
  type DeckVersionCause,
  DeckVersionsDocument,
  type DeckVersionSummaryFragment,
  RestoreDeckVersionDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  type Column,
  EmptyState,
  formatDateTime,
  formatNumber,
  Link,
  Loaded,
  PagedList,
  Panel,
  plural,
  Text,
  toast,
} from '@/kit/index.ts';
import { useAddress, useConfirm, useLoad, useMutate, usePaged } from '@/kit/index.ts';
import styles from './decks.module.css';
import type { Color } from './editor/rows.ts';
import type { EditorSession } from './editor/session.ts';
import { LongTable, PROMPT_COLUMNS, type Prompts, PromptText } from './long-table.tsx';

interface CardChange {
  readonly before: Prompts | null;
  readonly after: Prompts | null;
}

const CAUSES: Readonly<Record<DeckVersionCause, string>> = {
  CREATED: 'Created',
  EDITED: 'Edited',
  IMPORTED: 'Imported',
  RESTORED: 'Restored',
};

function origin({ cause, author, createdAt }: DeckVersionSummaryFragment): string {
  return `${CAUSES[cause]}${author ? ` by ${author.name}` : ''}, ${formatDateTime(createdAt)}`;
}

function tally(version: DeckVersionSummaryFragment): string {
  const counts = (['added', 'changed', 'moved', 'removed'] as const)
    .filter((what) => version[`${what}Count`] > 0)
    .map((what) => `${formatNumber(version[`${what}Count`])} ${what}`);
  return counts.join(', ') || 'no cards';
}

function ChangeBadge({ before, after }: CardChange): ReactNode {
  if (!before) return <Badge tone="good">Added</Badge>;
  if (!after) return <Badge tone="bad">Removed</Badge>;
  const isMoved = before.blue === after.blue && before.purple === after.purple;
  return isMoved ? <Badge>Moved</Badge> : <Badge tone="orange">Changed</Badge>;
}

function promptChange({ before, after }: CardChange, color: Color): ReactNode {
  const [old, fresh] = [before?.[color], after?.[color]];
  if (old === fresh) return <PromptText>{fresh}</PromptText>;
  return (
    <PromptText>
      {old && <del>{old}</del>} {fresh && <ins>{fresh}</ins>}
    </PromptText>
  );
}

const CHANGE_COLUMNS: readonly Column<CardChange>[] = [
  { header: 'Change', cell: (change) => <ChangeBadge {...change} /> },
  { header: 'Blue', cell: (change) => promptChange(change, 'blue') },
  { header: 'Purple', cell: (change) => promptChange(change, 'purple') },
];

interface VersionsProps {
  readonly id: string;
  readonly newest: number;
  readonly session: EditorSession;
}

function OneVersion({
  id,
  newest,
  session,
  version,
}: VersionsProps & { version: number }): ReactNode {
  const load = useLoad(DeckAtVersionDocument, { id, version });
  const address = useAddress();
  const mutate = useMutate();
  const confirm = useConfirm();

  async function restore(): Promise<void> {
    const description = 'Its cards become a new version. Every version since stays in the list.';
    if (
      !(await confirm({
        title: `Go back to version ${version}?`,
        description,
        confirmLabel: 'Restore it',
      }))
    )
      return;
    await session.flush();
    await mutate(RestoreDeckVersionDocument, { id, version });
    address.set({ version: null });
    toast.success(`The cards are as they were in version ${version}.`);
  }

  return (
    <Loaded load={load}>
      {({ deck }) =>
        deck?.atVersion ? (
          <Panel
            title={`Version ${version}`}
            description={origin(deck.atVersion)}
            actions={
              version === newest ? (
                <Badge tone="good">Current</Badge>
              ) : (
                <Button icon={<RotateCcw />} action={restore}>
                  Restore this version
                </Button>
              )
            }
          >
            {version > 1 && (
              <>
                <h3>What changed</h3>
                <LongTable
                  label="What changed"
                  columns={CHANGE_COLUMNS}
                  rows={deck.atVersion.changes}
                />
              </>
            )}
            <h3>Its {plural(deck.atVersion.cardCount, 'card')}</h3>
            <LongTable
              label="Cards of this version"
              columns={PROMPT_COLUMNS}
              rows={deck.atVersion.cards}
            />
          </Panel>
        ) : (
          <EmptyState title="There is no such version" />
        )
      }
    </Loaded>
  );
}

export function VersionsTab(props: VersionsProps): ReactNode {
  const { id, newest } = props;
  const address = useAddress();
  const paged = usePaged(DeckVersionsDocument, { id }, (data) => data.deck?.versions);
  const asked = address.get('version') ?? '';
  const chosen = /^\d{1,9}$/.test(asked) ? Number(asked) : newest;
  const { reload } = paged;
  const isBehind = (paged.data?.[0]?.version ?? newest) < newest;
  useEffect(() => {
    if (isBehind) reload();
  }, [isBehind, newest, reload]);

  return (
    <div className={styles.versions}>
      <nav aria-label="Versions" className={styles.versionList}>
        <PagedList paged={paged} empty={null}>
          {(versions) =>
            versions.map((version) => (
              <Link
                key={version.version}
                href={address.hrefWith({ version: String(version.version) })}
                scroll={false}
                aria-current={version.version === chosen ? 'true' : undefined}
              >
                <strong>Version {version.version}</strong>{' '}
                <Text size="small">{tally(version)}</Text>
                <Text as="div" soft size="small">
                  {origin(version)}
                </Text>
              </Link>
            ))
          }
        </PagedList>
      </nav>
      <OneVersion key={chosen} {...props} version={chosen} />
    </div>
  );
}
