import {
  DeckSittingsDocument,
  DeckVersionsDocument,
  type DeckVersionSummaryFragment,
} from '@/generated/graphql.ts';
import {
  formatNumber,
  Link,
  type Paged,
  PagedList,
  Stack,
  Switch,
  Text,
  useAddress,
  usePaged,
} from '@/kit/index.ts';
import { type ReactNode, useEffect } from 'react';
import styles from './decks.module.css';
import { origin, VersionPanel, type VersionsProps } from './version-panel.tsx';

const KINDS = ['added', 'changed', 'moved', 'removed'] as const;

/** A sitting, or a single version. */
interface Entry {
  readonly firstVersion: number;
  readonly lastVersion: DeckVersionSummaryFragment;
  readonly authors: readonly { readonly name: string }[];
  readonly counts: Readonly<Record<`${(typeof KINDS)[number]}Count`, number>>;
}

function tally({ counts, firstVersion }: Entry): string {
  const parts = KINDS.filter((kind) => counts[`${kind}Count`] > 0).map(
    (kind) => `${formatNumber(counts[`${kind}Count`])} ${kind}`,
  );
  return parts.join(', ') || (firstVersion === 1 ? 'no cards' : 'no change in the end');
}

function useEntries(id: string, isEverySave: boolean): Paged<Entry> {
  const sittings = usePaged(DeckSittingsDocument, { id }, (data) => data.deck?.sittings, {
    pause: isEverySave,
  });
  const saves = usePaged(DeckVersionsDocument, { id }, (data) => data.deck?.versions, {
    pause: !isEverySave,
  });
  if (!isEverySave) return sittings;
  const data = saves.data?.map((save) => ({
    firstVersion: save.version,
    lastVersion: save,
    authors: save.author ? [save.author] : [],
    counts: save,
  }));
  return { ...saves, data };
}

function numberIn(text: string | null): number | undefined {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
}

export function VersionsTab(props: VersionsProps): ReactNode {
  const { id, newest } = props;
  const address = useAddress();
  const isEverySave = address.get('saves') === 'all';
  const paged = useEntries(id, isEverySave);
  const { reload, data: entries } = paged;
  const listedNewest = entries?.[0]?.lastVersion.version;
  const isBehind = (listedNewest ?? newest) < newest;
  useEffect(() => {
    if (isBehind) reload();
  }, [isBehind, newest, reload]);

  const chosen = numberIn(address.get('version')) ?? listedNewest;
  const entry = entries?.find(({ lastVersion }) => lastVersion.version === chosen);
  return (
    <div className={styles.versions}>
      <Stack gap={3}>
        <Switch
          label="Show every save"
          checked={isEverySave}
          onChange={(isOn) => address.set({ saves: isOn ? 'all' : null })}
        />
        <nav aria-label="Versions" className={styles.versionList}>
          <PagedList paged={paged} empty={null}>
            {(all) =>
              all.map((each) => {
                const { version, name } = each.lastVersion;
                return (
                  <Link
                    key={version}
                    href={address.hrefWith({ version: String(version) })}
                    scroll={false}
                    aria-current={version === chosen ? 'true' : undefined}
                  >
                    <strong dir="auto">{name ?? `Version ${version}`}</strong>{' '}
                    <Text size="small">{tally(each)}</Text>
                    <Text as="div" soft size="small">
                      {origin(each.lastVersion, each.authors)}
                    </Text>
                  </Link>
                );
              })
            }
          </PagedList>
        </nav>
      </Stack>
      {entries && chosen !== undefined && (
        <VersionPanel
          key={chosen}
          {...props}
          version={chosen}
          firstVersion={entry?.firstVersion ?? chosen}
          authors={entry?.authors}
        />
      )}
    </div>
  );
}
