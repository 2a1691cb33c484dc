import type { ReactNode } from 'react';
import {
  type AdminDeckFragment,
  AdminDecksDocument,
  AdminLinkedDeckDocument,
  UnpublishDeckDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  EmptyState,
  formatDate,
  Item,
  ItemList,
  Link,
  Loaded,
  PagedList,
  Panel,
  plural,
  toast,
  useConfirm,
  useLoad,
  useMutate,
  usePaged,
} from '@/kit/index.ts';
import { SearchField, useSearch } from './search-field.tsx';

const noMatch = <EmptyState title="No deck matches">It may be private already.</EmptyState>;

export function PublicDecks(): ReactNode {
  const search = useSearch();
  const linkedId = /[?&]id=([\w-]+)/.exec(search)?.[1];
  return (
    <Panel title="Public decks" description="To find an unlisted deck, paste its link.">
      <SearchField label="Search, or paste a link" />
      {linkedId ? <LinkedDeck id={linkedId} /> : <FoundDecks search={search} />}
    </Panel>
  );
}

function FoundDecks({ search }: { search: string }): ReactNode {
  const decks = usePaged(AdminDecksDocument, { search }, (data) => data.decks, {
    keepPrevious: true,
  });
  return (
    <PagedList paged={decks} empty={noMatch}>
      {(nodes) => <DeckList decks={nodes} reload={decks.reload} />}
    </PagedList>
  );
}

function LinkedDeck({ id }: { id: string }): ReactNode {
  const load = useLoad(AdminLinkedDeckDocument, { id });
  return (
    <Loaded load={load}>
      {({ deck }) =>
        deck && deck.visibility !== 'PRIVATE' ? (
          <DeckList decks={[deck]} reload={load.reload} />
        ) : (
          noMatch
        )
      }
    </Loaded>
  );
}

function DeckList(props: { decks: readonly AdminDeckFragment[]; reload: () => void }): ReactNode {
  const mutate = useMutate();
  const confirm = useConfirm();

  async function unpublish({ id, name }: AdminDeckFragment): Promise<void> {
    const isSure = await confirm({
      title: `Unpublish ${name}?`,
      description:
        'It becomes private. Its owner and co-editors keep it, and games are not changed.',
      confirmLabel: 'Make it private',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(UnpublishDeckDocument, { deckId: id }).finally(props.reload);
    toast.success('The deck is private');
  }

  return (
    <ItemList label="Decks">
      {props.decks.map((deck) => (
        <Item
          key={deck.id}
          title={<Link href={`/decks/deck/?id=${deck.id}`}>{deck.name}</Link>}
          badges={deck.visibility === 'UNLISTED' && <Badge>Unlisted</Badge>}
          details={[
            deck.owner ? `By ${deck.owner.name}` : 'Built in',
            plural(deck.cardCount, 'card'),
            !deck.isBuiltIn && `changed ${formatDate(deck.updatedAt)}`,
          ]}
          actions={
            !deck.isBuiltIn && (
              <Button
                size="small"
                aria-label={`Unpublish ${deck.name}`}
                action={() => unpublish(deck)}
              >
                Unpublish
              </Button>
            )
          }
        />
      ))}
    </ItemList>
  );
}
