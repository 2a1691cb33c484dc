import {
  type AdminDeckFragment,
  AdminDecksDocument,
  AdminLinkedDeckDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  EmptyState,
  formatDate,
  Item,
  ItemList,
  Link,
  Loaded,
  PagedList,
  Panel,
  plural,
  useLoad,
  usePaged,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { SearchField, useSearch } from './search-field.tsx';
import { UnpublishButton } from './unpublish-button.tsx';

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
      {(nodes) => <DeckList decks={nodes} />}
    </PagedList>
  );
}

function LinkedDeck({ id }: { id: string }): ReactNode {
  const load = useLoad(AdminLinkedDeckDocument, { id });
  return (
    <Loaded load={load}>
      {({ deck }) =>
        deck && deck.visibility !== 'PRIVATE' ? <DeckList decks={[deck]} /> : noMatch
      }
    </Loaded>
  );
}

function DeckList(props: { decks: readonly AdminDeckFragment[] }): ReactNode {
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
          actions={!deck.isBuiltIn && <UnpublishButton deck={deck} />}
        />
      ))}
    </ItemList>
  );
}
