import { DeckStorageDocument, DeleteDeckForGoodDocument } from '@/generated/graphql.ts';
import {
  Button,
  formatBytes,
  Notice,
  Stack,
  Text,
  toast,
  useConfirm,
  useLoad,
  useMutate,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import styles from './decks.module.css';

/** How much of the account's allowance its decks take. */
export function StorageMeter(): ReactNode {
  const storage = useLoad(DeckStorageDocument, {}).data?.deckStorage;
  if (!storage) return null;
  const { allowedBytes, usedBytes, deletedBytes, heldBytes } = storage;
  const sentences = [
    `Your decks and their versions take ${formatBytes(usedBytes)} of ${formatBytes(allowedBytes)}.`,
    deletedBytes > 0 && `Of that, ${formatBytes(deletedBytes)} is in deleted decks.`,
    heldBytes > 0 && `${formatBytes(heldBytes)} comes free after the games that still use it.`,
  ];
  return (
    <Stack gap={2}>
      <div className={styles.meter} aria-hidden>
        <i style={{ width: `${Math.min(100, (100 * usedBytes) / allowedBytes)}%` }} />
      </div>
      <Text as="p" soft size="small">
        {sentences.filter(Boolean).join(' ')}
      </Text>
      {usedBytes >= allowedBytes && (
        <Notice tone="orange">
          There is no room for more. You can still open, play and export every deck. To make room,
          delete a deck, and then delete it for good under Deleted.
        </Notice>
      )}
    </Stack>
  );
}

interface DeleteForGoodProps {
  readonly deck: { readonly id: string; readonly name: string };
  readonly onDeleted?: () => void;
}

export function DeleteForGoodButton({ deck, onDeleted }: DeleteForGoodProps): ReactNode {
  const mutate = useMutate('Deck', 'DeckStorage');
  const confirm = useConfirm();

  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: `Delete ${deck.name} for good?`,
      description:
        'Its cards and all its versions go, with no way back. Games that have started, replays and forks keep their prompts.',
      confirmLabel: 'Delete for good',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(DeleteDeckForGoodDocument, { id: deck.id });
    onDeleted?.();
    toast.success('The deck is gone');
  }

  return (
    <Button size="small" aria-label={`Delete for good: ${deck.name}`} action={remove}>
      Delete for good
    </Button>
  );
}
