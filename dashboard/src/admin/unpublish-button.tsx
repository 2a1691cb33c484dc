import { type AdminDeckFragment, UnpublishDeckDocument } from '@/generated/graphql.ts';
import { Button, toast, useConfirm, useMutate } from '@/kit/index.ts';
import type { ReactNode } from 'react';

export function UnpublishButton({ deck }: { deck: AdminDeckFragment }): ReactNode {
  const mutate = useMutate('Deck');
  const confirm = useConfirm();

  async function unpublish(): Promise<void> {
    const isSure = await confirm({
      title: `Unpublish ${deck.name}?`,
      description:
        'It becomes private. Its owner and co-editors keep it, and games are not changed.',
      confirmLabel: 'Make it private',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(UnpublishDeckDocument, { deckId: deck.id });
    toast.success('The deck is private');
  }

  return (
    <Button size="small" aria-label={`Unpublish ${deck.name}`} action={unpublish}>
      Unpublish
    </Button>
  );
}
