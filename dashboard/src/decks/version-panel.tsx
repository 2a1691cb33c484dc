import {
  DeckAtVersionDocument,
  type DeckVersionCause,
  type DeckVersionSummaryFragment,
  NameDeckVersionDocument,
  RestoreDeckVersionDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  type Column,
  Dialog,
  EmptyState,
  Form,
  FormActions,
  formatDateTime,
  Loaded,
  Panel,
  plural,
  TextField,
  toast,
  useAddress,
  useConfirm,
  useLoad,
  useMutate,
} from '@/kit/index.ts';
import { RotateCcw, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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

type Authors = readonly { readonly name: string }[];

export function origin(
  { cause, author, createdAt }: DeckVersionSummaryFragment,
  authors: Authors = author ? [author] : [],
): string {
  const names = authors.map(({ name }) => name).join(' and ');
  return `${CAUSES[cause]}${names && ` by ${names}`}, ${formatDateTime(createdAt)}`;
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

export interface VersionsProps {
  readonly id: string;
  readonly newest: number;
  readonly session: EditorSession;
}

function NameDialog(props: {
  id: string;
  version: DeckVersionSummaryFragment;
  onClose: () => void;
}): ReactNode {
  const {
    id,
    version: { version, name: given },
    onClose,
  } = props;
  const mutate = useMutate();
  const [name, setName] = useState(given ?? '');
  return (
    <Dialog title={`Name version ${version}`} onClose={onClose}>
      <Form onSubmit={() => mutate(NameDeckVersionDocument, { id, version, name }).then(onClose)}>
        <TextField
          label="Name"
          name="name"
          autoComplete="off"
          hint="A named version keeps its own place in the list. Leave this empty for none."
          value={name}
          onChange={setName}
        />
        <FormActions onCancel={onClose}>Save</FormActions>
      </Form>
    </Dialog>
  );
}

interface VersionPanelProps extends VersionsProps {
  readonly version: number;
  /** The changes that are shown begin with this version's. */
  readonly firstVersion: number;
  readonly authors: Authors | undefined;
}

export function VersionPanel(props: VersionPanelProps): ReactNode {
  const { id, newest, session, version, firstVersion, authors } = props;
  const load = useLoad(
    DeckAtVersionDocument,
    { id, version, since: firstVersion - 1 },
    { keepPrevious: true },
  );
  const [isNaming, setNaming] = useState(false);
  const address = useAddress();
  const mutate = useMutate();
  const confirm = useConfirm();

  function startNaming(): void {
    // Or a co-editor's next save would take the newest version's place, and close the dialog.
    address.set({ version: String(version) });
    setNaming(true);
  }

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
            title={`Version ${version}${deck.atVersion.name ? `: ${deck.atVersion.name}` : ''}`}
            description={origin(deck.atVersion, authors)}
            actions={
              <>
                <Button icon={<Tag />} onClick={startNaming}>
                  {deck.atVersion.name ? 'Rename' : 'Name it'}
                </Button>
                {version === newest ? (
                  <Badge tone="good">Current</Badge>
                ) : (
                  <Button icon={<RotateCcw />} action={restore}>
                    Restore this version
                  </Button>
                )}
              </>
            }
          >
            {isNaming && (
              <NameDialog id={id} version={deck.atVersion} onClose={() => setNaming(false)} />
            )}
            {version > 1 && (
              <>
                <h3>
                  What changed
                  {firstVersion < version && ` in ${plural(version - firstVersion + 1, 'save')}`}
                </h3>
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
