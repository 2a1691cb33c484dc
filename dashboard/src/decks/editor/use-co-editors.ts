import { DeckCursorsDocument, MoveDeckCursorDocument } from '@/generated/graphql.ts';
import { useSession, useSettled } from '@/kit/index.ts';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from 'urql';
import type { Cell } from './rows.ts';

// The server stores no cursor, so each is told again and again, and forgotten if it is not.
const REPEAT_MS = 10_000;
const FORGET_MS = 25_000;

export interface CoEditor extends Cell {
  readonly playerId: string;
  readonly name: string;
  readonly heardAt: number;
}

/** Tells the deck's other editors where `cell` is, and gives where they are. */
export function useCoEditors(
  deckId: string,
  cell: Cell | null,
  canEdit: boolean,
): readonly CoEditor[] {
  const client = useClient();
  const myId = useSession().viewer?.id;
  const [others, setOthers] = useState<readonly CoEditor[]>([]);
  const settled = useSettled(cell);

  const tell = useEffectEvent(() => {
    if (!settled || !canEdit || document.hidden) return;
    const color = settled.color === 'blue' ? 'BLUE' : 'PURPLE';
    // One that fails is made good by the next.
    void client.mutation(MoveDeckCursorDocument, { deckId, cardId: settled.id, color }).toPromise();
  });
  useEffect(() => tell(), [settled]);

  useEffect(() => {
    if (!canEdit) return;
    const stream = client.subscription(DeckCursorsDocument, { deckId }).subscribe(({ data }) => {
      const { player, cardId: id, color } = data?.deckCursorMoved ?? {};
      if (!player || player.id === myId) return;
      // Whoever has just come does not know where we are.
      if (!id) tell();
      const who = { playerId: player.id, name: player.name, heardAt: Date.now() };
      const heard: CoEditor[] = id
        ? [{ ...who, id, color: color === 'PURPLE' ? 'purple' : 'blue' }]
        : [];
      setOthers((all) => [...all.filter(({ playerId }) => playerId !== player.id), ...heard]);
    });
    const timer = setInterval(() => {
      tell();
      const isFresh = ({ heardAt }: CoEditor): boolean => Date.now() - heardAt < FORGET_MS;
      setOthers((all) => (all.every(isFresh) ? all : all.filter(isFresh)));
    }, REPEAT_MS);
    return () => {
      stream.unsubscribe();
      clearInterval(timer);
    };
  }, [client, deckId, myId, canEdit]);
  return others;
}
