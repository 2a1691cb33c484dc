import type { NoPassGame, PhraseInput } from '@/api/sdk.ts';
import { useMove } from '@/game-kit/play/controls.tsx';
import { useEntry } from '@/game-kit/play/entry.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { useEffect, useEffectEvent, useState } from 'react';
import { DraftSaver } from './draft-saver.ts';

type Phrases = readonly PhraseInput[];

const MY_CARD_DRAFT = `query myCardDraft($gameId: ID!) {
  myCardDraft(gameId: $gameId) { personSeat adjective noun } }`;

export interface CardDraft {
  /** Empty when nothing is being typed. */
  readonly phrases: Phrases;
  readonly change: (phrases: Phrases) => void;
  readonly submit: (phrases: Phrases) => Promise<void>;
}

/** The card as far as it is typed. The server has a copy, as the writing can end at any moment. */
export function useCardDraft({ id: gameId, step }: NoPassGame): CardDraft {
  const { table, client, isReconnecting } = useLive();
  const makeMove = useMove();
  // Null until something is entered on this device.
  const [entered, enter] = useEntry<Phrases | null>('card', null);
  const [saver] = useState(() => new DraftSaver((draft) => table.saveCardDraft(draft, { step })));

  function change(phrases: Phrases): void {
    enter(phrases);
    saver.keep(phrases);
  }

  async function submit(phrases: Phrases): Promise<void> {
    try {
      await makeMove(() => saver.finish().then(() => table.writeCard(phrases, { step })));
      if (table.game.step === step) enter([]);
    } catch (error) {
      saver.keep(phrases);
      throw error;
    }
  }

  const takeOver = useEffectEvent((saved: Phrases) => {
    if (entered === null && saved.length > 0) enter(saved);
  });
  // A seat may have come from another device, and a reload may have cut a save off.
  const catchUp = useEffectEvent(() => {
    if (entered) return saver.keep(entered);
    client.request<{ myCardDraft: Phrases }>(MY_CARD_DRAFT, { gameId }).then(
      ({ myCardDraft }) => takeOver(myCardDraft),
      () => undefined,
    );
  });
  useEffect(() => {
    if (!isReconnecting) catchUp();
  }, [isReconnecting]);

  return { phrases: entered ?? [], change, submit };
}
