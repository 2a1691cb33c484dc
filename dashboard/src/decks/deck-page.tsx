'use client';
import {
  DeckChangesDocument,
  type DeckDetailsFragment,
  DeckFlagsDocument,
  RestoreDeckDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  Link,
  Loaded,
  Loading,
  Notice,
  Page,
  Row,
  Stack,
  type Tab,
  Tabs,
  Text,
  useAddress,
  useLoad,
  useMutate,
  useSession,
  useTab,
} from '@/kit/index.ts';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useSubscription } from 'urql';
import { deckAddress } from './addresses.ts';
import { DeckActions } from './deck-actions.tsx';
import { byline, VisibilityBadge } from './deck-badges.tsx';
import { DeckNotFound } from './deck-not-found.tsx';
import { Editor } from './editor/editor.tsx';
import { useEditorSession } from './editor/use-session.ts';
import { FlagsTab } from './flags-tab.tsx';
import { labelsOf } from './labels.ts';
import { PromptText } from './long-table.tsx';
import { ReportDeck } from './report-deck.tsx';
import { SharingTab } from './sharing-tab.tsx';
import { StatisticsTab } from './statistics-tab.tsx';
import { DeleteForGoodButton } from './storage.tsx';
import { useOpenDeck } from './use-open-deck.ts';
import { VersionsTab } from './versions-tab.tsx';

const BACK = { href: '/decks/', label: 'Decks' };
const CARDS = { id: 'cards', label: 'Cards' };
const STATISTICS = { id: 'statistics', label: 'Statistics' };
const VERSIONS = { id: 'versions', label: 'Versions' };
const SHARING = { id: 'sharing', label: 'Sharing' };

function About({ deck }: { deck: DeckDetailsFragment }): ReactNode {
  const { forkedFrom, description } = deck;
  return (
    <Stack gap={2}>
      {description && <PromptText>{description}</PromptText>}
      <Row gap={2}>
        <VisibilityBadge deck={deck} />
        {byline(deck) && <Text size="small">{byline(deck)}</Text>}
        {labelsOf(deck).map((label) => (
          <Badge key={label}>{label}</Badge>
        ))}
        {forkedFrom && (
          <Text size="small">
            forked from <Link href={deckAddress(forkedFrom.id)}>{forkedFrom.name}</Link>
          </Text>
        )}
        {deck.myRole === null && !deck.isBuiltIn && <ReportDeck id={deck.id} />}
      </Row>
    </Stack>
  );
}

/** Loads the deck again when anything about it changes, or when it may no longer be seen. */
function useLiveVersion(deck: DeckDetailsFragment, reload: () => void): number {
  const [{ data, fetching: isListening }] = useSubscription({
    query: DeckChangesDocument,
    variables: { id: deck.id },
  });
  const heard = data?.deckUpdated.deck;
  // The cards come by the editor's own requests, so a change to them alone needs no loading here.
  const details = heard && JSON.stringify({ ...heard, version: 0, cardCount: 0, updatedAt: '' });
  useEffect(() => {
    if (details) reload();
  }, [details, isListening, reload]);
  return Math.max(deck.version, heard?.version ?? 0);
}

function OpenDeck({ deck, reload }: { deck: DeckDetailsFragment; reload: () => void }): ReactNode {
  const { id } = deck;
  const { viewer } = useSession();
  const mutate = useMutate();
  const router = useRouter();
  const version = useLiveVersion(deck, reload);
  const session = useEditorSession({ id, version });
  const canEdit = deck.myRole !== null && deck.deletedAt === null;
  const flags = useLoad(DeckFlagsDocument, { id }, { pause: !canEdit });
  const flagCount = flags.data?.deck?.flags?.length;
  const flagsTab = { id: 'flags', label: flagCount ? `Flags (${flagCount})` : 'Flags' };
  const readerTabs = deck.isBuiltIn && viewer ? [CARDS, STATISTICS] : [CARDS];
  const tabs: Tab[] = (canEdit ? [CARDS, STATISTICS, flagsTab, VERSIONS, SHARING] : readerTabs).map(
    (tab) => ({
      ...tab,
      href: `${deckAddress(id)}&tab=${tab.id}`,
    }),
  );
  const tab = useTab(tabs);

  return (
    <Page
      title={deck.name}
      back={BACK}
      lead={<About deck={deck} />}
      actions={<DeckActions deck={deck} session={session} canEdit={canEdit} />}
    >
      {deck.deletedAt && (
        <Notice
          tone="orange"
          action={
            <Row gap={2}>
              <Button size="small" action={() => mutate(RestoreDeckDocument, { id })}>
                Restore
              </Button>
              <DeleteForGoodButton
                deck={deck}
                onDeleted={() => router.replace('/decks/?tab=deleted')}
              />
            </Row>
          }
        >
          This deck is deleted. Only you can see it.
        </Notice>
      )}
      {tabs.length > 1 && <Tabs label="About this deck" tabs={tabs} current={tab} />}
      {tab === 'cards' && <Editor deckId={id} session={session} canEdit={canEdit} />}
      {tab === 'statistics' && <StatisticsTab id={id} />}
      {tab === 'flags' && <FlagsTab id={id} load={flags} />}
      {tab === 'versions' && <VersionsTab id={id} newest={version} session={session} />}
      {tab === 'sharing' && <SharingTab deck={deck} />}
    </Page>
  );
}

export function DeckPage(): ReactNode {
  const { load, deck } = useOpenDeck(useAddress().get('id') ?? '');
  if (deck) return <OpenDeck key={deck.id} deck={deck} reload={load.reload} />;
  return (
    <Page title="Deck" back={BACK}>
      <Loaded load={load}>{(data) => (data.deck ? <Loading /> : <DeckNotFound />)}</Loaded>
    </Page>
  );
}
