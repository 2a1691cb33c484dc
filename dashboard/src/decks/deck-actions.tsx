import {
  type DeckDetailsFragment,
  DeckExportDocument,
  type DeckFormat,
  DeleteDeckDocument,
  ForkDeckDocument,
  UpdateDeckDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  downloadFile,
  IconButton,
  Menu,
  plural,
  RecallNightError,
  toast,
  useAsk,
  useConfirm,
  useMutate,
  useSession,
  useSignInAddress,
} from '@/kit/index.ts';
import { Download, Ellipsis, FileUp, GitFork, Pencil, Play, Printer, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { deckAddress } from './addresses.ts';
import styles from './decks.module.css';
import { DetailsDialog } from './details-dialog.tsx';
import type { EditorSession } from './editor/session.ts';

const FORMATS: readonly (readonly [DeckFormat, string])[] = [
  ['XLSX', 'Excel workbook'],
  ['CSV', 'CSV'],
  ['JSON', 'JSON'],
];

interface DeckActionsProps {
  readonly deck: DeckDetailsFragment;
  readonly session: EditorSession;
  readonly canEdit: boolean;
}

/** Each action first saves what was typed, so that it works on what the user sees. */
export function DeckActions({ deck, session, canEdit }: DeckActionsProps): ReactNode {
  const { id } = deck;
  const { viewer } = useSession();
  const signUp = useSignInAddress('/sign-up/');
  const router = useRouter();
  const ask = useAsk();
  const mutate = useMutate();
  const confirm = useConfirm();
  const [isRenaming, setRenaming] = useState(false);

  /** Returns whether to go ahead. Some edits cannot be saved until the user has seen to them. */
  async function save(): Promise<boolean> {
    await session.flush();
    const { rows, pastes } = session.state.unsaved;
    const left = [
      rows.length > 0 && `your changes to ${plural(rows.length, 'card')}`,
      pastes.length > 0 && 'text that you pasted',
    ].filter(Boolean);
    if (left.length === 0) return true;
    return confirm({
      title: 'Not everything is saved',
      description: `This would leave out ${left.join(' and ')}. The editor shows what is in the way.`,
      confirmLabel: 'Go on without',
    });
  }

  async function goTo(address: string): Promise<void> {
    if (await save()) router.push(address);
  }

  async function download(format: DeckFormat): Promise<void> {
    if (!(await save())) return;
    const file = (await ask(DeckExportDocument, { id, format })).deck?.export;
    if (!file) throw new RecallNightError('NOT_FOUND', 'You can no longer see this deck.');
    downloadFile(file);
  }

  async function fork(): Promise<void> {
    if (!viewer || viewer.isGuest) return router.push(signUp);
    if (!(await save())) return;
    router.push(deckAddress((await mutate(ForkDeckDocument, { id })).forkDeck.id));
    toast.success('This copy is yours to change.');
  }

  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: 'Delete this deck?',
      description:
        'Nobody else will see it. Games that have started keep it, and you can restore it later.',
      confirmLabel: 'Delete the deck',
      isDangerous: true,
    });
    if (!isSure) return;
    await session.sync();
    await mutate(DeleteDeckDocument, { id });
  }

  return (
    <>
      {!deck.deletedAt && (
        <Button
          variant="primary"
          icon={<Play />}
          action={() => goTo(`/host/?${new URLSearchParams({ deck: id })}`)}
        >
          Play
        </Button>
      )}
      {canEdit && (
        <Button
          icon={<FileUp />}
          className={styles.wideOnly}
          action={() => goTo(deckAddress(id, 'import'))}
        >
          Import
        </Button>
      )}
      {!canEdit && (
        <Button icon={<GitFork />} action={fork}>
          Fork
        </Button>
      )}
      <Menu
        label="Export"
        trigger={<Button icon={<Download />}>Export</Button>}
        items={[
          ...FORMATS.map(([format, label]) => ({
            label,
            icon: <Download />,
            onSelect: () => download(format),
          })),
          {
            label: 'Cards to print',
            icon: <Printer />,
            onSelect: () => router.push(deckAddress(id, 'print')),
          },
        ]}
      />
      {canEdit && (
        <Menu
          label="More"
          trigger={
            <IconButton label="More" variant="secondary">
              <Ellipsis />
            </IconButton>
          }
          items={[
            {
              label: 'Import cards',
              icon: <FileUp />,
              onSelect: () => goTo(deckAddress(id, 'import')),
            },
            { label: 'Rename or describe', icon: <Pencil />, onSelect: () => setRenaming(true) },
            { label: 'Fork', icon: <GitFork />, onSelect: fork },
            deck.myRole === 'OWNER' && {
              label: 'Delete',
              icon: <Trash2 />,
              isDangerous: true,
              onSelect: remove,
            },
          ]}
        />
      )}
      {isRenaming && (
        <DetailsDialog
          title="Rename or describe"
          submitLabel="Save"
          initial={deck}
          onSubmit={(_, input) => mutate(UpdateDeckDocument, { id, input })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
