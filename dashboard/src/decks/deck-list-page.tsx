'use client';
import {
  CreateDeckDocument,
  DeckListDocument,
  type DeckScope,
  type DeckSummaryFragment,
} from '@/generated/graphql.ts';
import {
  Button,
  ButtonLink,
  EmptyState,
  formatDate,
  Grid,
  Link,
  Loading,
  Page,
  PagedList,
  plural,
  RequireSignIn,
  Row,
  Tabs,
  Text,
  TextField,
  useAddress,
  useMutate,
  usePaged,
  useSession,
  useSettled,
} from '@/kit/index.ts';
import { FileUp, Globe, Layers, Plus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { deckAddress } from './addresses.ts';
import { byline, VisibilityBadge } from './deck-badges.tsx';
import { DeckFilters, useDeckFilter } from './deck-filters.tsx';
import styles from './decks.module.css';
import { DetailsDialog } from './details-dialog.tsx';
import { DeleteForGoodButton, StorageMeter } from './storage.tsx';
import { labelsOf } from './labels.ts';

const TABS = [
  { id: 'mine', label: 'Mine', icon: <Layers />, scope: 'MINE' },
  { id: 'public', label: 'Public', icon: <Globe />, scope: 'PUBLIC' },
  { id: 'deleted', label: 'Deleted', icon: <Trash2 />, scope: 'DELETED' },
] as const;

function DeckTile({ deck }: { deck: DeckSummaryFragment }): ReactNode {
  const facts = [
    plural(deck.cardCount, 'card'),
    ...labelsOf(deck),
    byline(deck) ?? (deck.myRole && formatDate(deck.updatedAt)),
  ];
  return (
    <li className={styles.tile}>
      <h2>
        <Link href={deckAddress(deck.id)}>{deck.name}</Link>
      </h2>
      {deck.description && <p className={styles.blurb}>{deck.description}</p>}
      <Row gap={2} justify="space-between" className={styles.tileFacts}>
        <Text soft size="small">
          {facts.filter(Boolean).join(' · ')}
        </Text>
        {deck.deletedAt ? <DeleteForGoodButton deck={deck} /> : <VisibilityBadge deck={deck} />}
      </Row>
    </li>
  );
}

function NoDecks({ scope, search }: { scope: DeckScope; search: string }): ReactNode {
  const { language, audience } = useDeckFilter();
  if (search.trim() || language || audience)
    return <EmptyState title="No deck matches">Search looks at names and descriptions.</EmptyState>;
  if (scope === 'DELETED') {
    return (
      <EmptyState title="Nothing is deleted" symbol="0">
        A deck that you delete waits here until you restore it, or delete it for good.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title="You have no decks yet"
      symbol="+"
      action={<ButtonLink href={deckAddress('built-in')}>See the built-in deck</ButtonLink>}
    >
      Start a new one, import a list or a spreadsheet, or fork the built-in deck and make it yours.
    </EmptyState>
  );
}

function DeckList({ scope, search }: { scope: DeckScope; search: string }): ReactNode {
  const paged = usePaged(
    DeckListDocument,
    { scope, search, ...useDeckFilter() },
    (data) => data.decks,
    {
      keepPrevious: true,
    },
  );
  return (
    <PagedList paged={paged} empty={<NoDecks scope={scope} search={search} />}>
      {(decks) => (
        <Grid as="ul" gap={5} min="19rem">
          {decks.map((deck) => (
            <DeckTile key={deck.id} deck={deck} />
          ))}
        </Grid>
      )}
    </PagedList>
  );
}

export function DeckListPage(): ReactNode {
  const { viewer, isLoading } = useSession();
  const address = useAddress();
  const router = useRouter();
  const mutate = useMutate();
  const [search, setSearch] = useState(address.get('search') ?? '');
  const [isCreating, setCreating] = useState(false);
  const settledSearch = useSettled(search);
  const hasAccount = viewer !== null && !viewer.isGuest;
  const tab = TABS.find(({ id }) => id === address.get('tab')) ?? TABS[hasAccount ? 0 : 1];
  const list = <DeckList key={tab.id} scope={tab.scope} search={settledSearch} />;

  async function create(input: { name: string; description: string }): Promise<void> {
    router.push(deckAddress((await mutate(CreateDeckDocument, { input })).createDeck.id));
  }

  function find(text: string): void {
    setSearch(text);
    address.set({ search: text });
  }

  return (
    <Page
      title="Decks"
      lead="The questions and tasks that make a player lose their place."
      actions={
        <>
          <ButtonLink href="/decks/import/" icon={<FileUp />}>
            Import
          </ButtonLink>
          <Button
            variant="primary"
            icon={<Plus />}
            onClick={() => (hasAccount ? setCreating(true) : address.set({ tab: 'mine' }))}
          >
            New deck
          </Button>
        </>
      }
    >
      <Tabs label="Which decks" tabs={TABS} current={isLoading ? undefined : tab.id} />
      <Row>
        <TextField
          type="search"
          label="Search decks"
          placeholder="Search decks"
          hideLabel
          maxLength={200}
          className={styles.search}
          value={search}
          onChange={find}
        />
        <DeckFilters />
      </Row>
      {isLoading ? (
        <Loading />
      ) : tab.id === 'public' ? (
        list
      ) : (
        <RequireSignIn needs="account" to="make decks">
          {list}
          <StorageMeter />
        </RequireSignIn>
      )}
      {isCreating && (
        <DetailsDialog
          title="New deck"
          submitLabel="Make the deck"
          initial={{ name: '', description: '' }}
          onSubmit={create}
          onClose={() => setCreating(false)}
        />
      )}
    </Page>
  );
}
