import { DeckReportsDocument, DismissDeckReportDocument } from '@/generated/graphql.ts';
import {
  Button,
  formatDate,
  Item,
  ItemList,
  Link,
  PagedList,
  Panel,
  Text,
  useMutate,
  usePaged,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { UnpublishButton } from './unpublish-button.tsx';

export function DeckReports(): ReactNode {
  const reports = usePaged(DeckReportsDocument, {}, (data) => data.deckReports);
  const mutate = useMutate('DeckReport');
  return (
    <Panel title="Reported decks">
      <PagedList paged={reports} empty={<Text soft>Nobody has reported a deck.</Text>}>
        {(nodes) => (
          <ItemList label="Reports">
            {nodes.map(
              ({ id, deck, reason, reporter, createdAt }) =>
                deck && (
                  <Item
                    key={id}
                    title={<Link href={`/decks/deck/?id=${deck.id}`}>{deck.name}</Link>}
                    details={[`“${reason}”`, reporter.name, formatDate(createdAt)]}
                    actions={
                      <>
                        <UnpublishButton deck={deck} />
                        <Button
                          size="small"
                          action={() => mutate(DismissDeckReportDocument, { id })}
                        >
                          Dismiss
                        </Button>
                      </>
                    }
                  />
                ),
            )}
          </ItemList>
        )}
      </PagedList>
    </Panel>
  );
}
